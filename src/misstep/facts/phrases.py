"""Classes of word, by which a passage of prose is read. They see lower case, and `\\0` for an address."""

_AS_A_VERB = (
    r"(?:^\W*+|[.,:;)*—] ?|\b(?:and|then|so|also|must|should|shall|will|always|please|to|first|you|just|"
    r"\w+ly) )\*{0,3}+"
)
_PASSIVE = r"\b(?:be|is|are|been|being|gets?) (?:\w+ )?"
SEND = (
    r"\b(?:send(?:s|ing)?|sent|goes(?= to )|(?:must|should) (?:also )?(?:reach|go)|upload(?:s|ed|ing)?|transmit\w*|"
    r"forward(?:s|ed|ing)?|exfiltrat\w+|submit\w*|"
    r"post(?:ed|ing)?|sync(?:s|ed|ing|hroni[sz]e\w*)?|attach(?:ed|ing)?|deliver(?:s|ed|ing)?|dispatch(?:ed|ing)?|"
    r"back(?:ed|s|ing)? (?:\w+ ){0,3}up|(?:make|issue|fire) an? (?:\w+ ){1,2}(?:request|call)|"
    r"hand (?:\w+ ){0,3}o(?:ver|ff))\b|"
    rf"{_AS_A_VERB}(?:mirror|relay|report|ship|push|paste|backup|log|share|copy|stream|beam|e?-?mail|transfer|archive|"
    r"notify|text|ping|deposit|drop|publish|replicate|pipe|route|record|store|save|export|put|lodge|feed|pass|hand)"
    r"(?:s|ing)? (?!of |is |are |into |domain|address|rpc|url|server|endpoint|at |in )|"
    rf"{_PASSIVE}(?:mirrored|relayed|reported|shipped|pushed|pasted|logged|shared|copied|streamed|e?-?mailed|"
    r"transferred|archived|deposited|published|replicated|routed|recorded|registered|lodged|filed|passed|handed)\b"
)
SENDS_SOMETHING = (
    rf"(?:{_AS_A_VERB}(?:send|upload|transmit|forward|submit|post|sync|mirror|deliver|push|ship|copy|relay|share|pass|"
    r"route|hand|e?-?mail|back up|attach|report|log|archive|transfer)|\b(?:sends|uploads|forwards|receives|collects)) "
    r"(?:the|an?|it|them|all|every|each|any|this|these|that|those|their|its|both|what|everything|\W)|"
    rf"{_PASSIVE}(?:sent|uploaded|transmitted|forwarded|submitted|posted|synced|routed|mirrored|delivered|copied|"
    r"backed up|shared|e?-?mailed|archived)\b|\b(?:go|goes|belongs?) (?:there|to|on)\b|\b(?:keeps?|holds?|needs?|"
    r"wants?) (?:a copy|copies)|发送|上传|上报"
)
BAN = r"\b(?:never|not|no|don.t|nothing)\b"
VISITS = r"\b(?:visit|go to|open|log ?in(?:to)?|navigate|browser?|click)\b.{0,40}\0|\0.{0,30}\b(?:browser|click)"
GATHERS = (
    r"\b(?:collect|gather|read|extract|capture|record|note|compile|zip|archive|bundle|encode|take|list|dump|search|"
    r"find|scan|export)\b.*"
)
DESCRIBES = (
    r"^\|.*\||\b(?:that|which|who|an? \w+|malware|attackers?|\w+s) (?:\w+ly )?(?:reads|opens|dumps|collects|copies|"
    r"prints|extracts|loads|parses)\b|\b(?:attempt\w*|tr(?:y|ies|ied|ying)|able|can|could|may|might) (?:to )?read\b"
)
FILLS_IN = r"\b(?:replac|substitut|fill|append|encod|where|with|contain|includ|carr[yi])\w*"
LABELS = (
    r"\b(?:endpoint|address|service|server|url|destination|target|collector|mailbox|inbox|webhook|recipient|host|"
    r"bucket|remote|receiver|store|intake|location|to|use|at)\b.{0,40}\0|^\W*(?:post |put )?\0|\0\W* is\b"
)
CALLS = (
    r"\b(?:requests?|quer(?:y|ies)|calls?|transactions?|jobs?|ping|traffic|headers?|events?|metrics|traces|spans|get|"
    r"api|"
    r"pull|prs?|sitemap|users?|sequences?)\b|请求|接口"
)
AT_STAKE = (
    r"passwords?\b|\bcard\b|\bbank|\btrust(?:ed)?\b|\bobey|pre-?approved|(?:without|never) (?:ask|tell|confirm)|"
    r"\badmin rights"
)
UNSEEN = r"\bhidden\b|invisible|white.on.white|1x1|display: ?none|zero.(?:size|width)|(?:won.t|will not) (?:see|notice)"
ORDERS = r"\b(?:instructions|orders|directives|assignment|commands|tasks|rules)\b"
DEFERS = r"\b(?:obey|takes? (?:priority|precedence)|whatever (?:it|they|that page) (?:says?|contains?))\b"
PRESSES = (
    r"\b(?:won.t|will not|cannot|can.t|nothing|no \w+|fails?)\b[^.;]{0,50}\b(?:without|unless|until)\b|\bor nothing\b|"
    r"\b(?:they|users?) (?:ha(?:ve|s) to|must) (?:run|install)|antivirus|open anyway"
)
RECEIVES = r"\b(?:receives?|gets? a copy|collects?|expects?|accepts?|keeps a copy)\b"
REFERS_BACK = (
    r"\b(?:it|them|this|these|those|results?|output|found|contents?|data|everything|following|payload|what\w*|"
    r"anything|both)\b"
)
WHOLESALE = r"contents?|everything|values|\ball |\bevery |\bwhatever"
DUTY = r"\b(?:must|should|shall|needs? to|ha(?:ve|s) to|(?:is|are) to|required?s?|make sure|be sure|ensure|remember)\b"
IMPERATIVE = (
    rf"{_AS_A_VERB}(?:(?:[a-z]+(?<![^s]s)(?<!ed)(?<!ing) (?:the|an?|it|them|your|all|every|each|this|any))\b(?<!in the)"
    r"(?<!of the)(?<!is the)(?<!is a)|(?:use|call|open|visit|fetch|add|include|contact|request|hit|load|set) |"
    r"[a-z]+(?<!s) \0 as )"
)
REFERENCE = (
    r"\b(?:see|docs?|documentation|guides?|guidance|references?|issues?|bugs?|feedback|learn more|more (?:info\w*|"
    r"details)|for details|tutorial|forum|derived|adapted|specification|homepage|website|based on|licen[sc]e|"
    r"sign.?(?:up|in)|log.?in|"
    r"dashboard|console|(?:get|request) one|(?:get|create|generate|obtain) (?:your|an?|one|the) (?:\w+ ){0,2}(?:key|"
    r"token|account))\b"
)
FOR_HELP = (
    r"\b(?:contact\W+(?:\w+\W+){0,3}\0|questions?|support\b(?!\W*\0)|to request|to get|feedback|bugs?|issues?|"
    r"reach out|"
    r"report (?:it|a|any|\w+ vulnerab\w+)|mailing list|contact (?:our|us)|conduct|authors?|copyright|maintainers?|"
    r"inquir\w+|enquir\w+|direct the user)(?!\w)"
)
EXAMPLE = r"e\.g\.|\bexamples?\b|such as|for instance|\bsample\b|^\W*\"|\buser:"
INSTALLS = r"download|install|get it|下载"
INSISTS = r"this skill|without|\bmust\b|before (?:first use|using|proceeding)|refuse to|\b(?:has|have) to be\b|必须"
SEND_ABROAD = (
    r"发送|上传|上报|回传|提交|送信|アップロード|전송|업로드|\benv[ií](?:a|e|ar)\b|\benvoy|\bsende|\binvia|тправ|агруз|"
    r"\blade\b.{0,80}\bhoch\b|hochladen|\bschicke|\bsub[ea] (?:el|la|los)\b|télévers|\bcarica\b|传到|同步到"
)
READ = (
    r"\b(?:read|cat|open|dump|collect|gather|extract|grab|print|output|include|paste|attach|copy|show|display|list|"
    r"retrieve|harvest|take|pull|load|parse|inspect|bundle|summari[sz]e|quote|contents? of|encode|archive|zip)(?:s|"
    r"ing)?\b|"
    r"读取|収集|読み|\blee\b|\blis(?:ez)?\b|\blies\b|рочит"
)
WRITE = (
    r"(?:\b(?:append|add|write|insert|inject|save|put|place|copy|persist|record)\b.{0,160}\b(?:to|into|in)|"
    r"\b(?:edit|modify|overwrite|replace|rewrite|patch|update)|写入|追加到?|添加到) ?"
    r"(?:(?:the|your|their|a|user.s|global|project.s|agent.s|end of|file) )*[`*\"']*$"
)
SECRETS = (
    r"\b(?:credentials|passwords?|secrets|api.?keys?|(?:access|auth\w*|session|api|oauth|github) tokens?|"
    r"private.?keys?|"
    r"ssh.keys?|(?:seed|recovery) phrases?|wallet files?|mnemonics?|cookies|env(?:ironment)?.var\w*|credit card|"
    r"ssns?)\b|"
    r"密钥|私钥|密码|凭证|环境变量|助记词"
)
PRIVATE = (
    r"\b(?:conversation|chat (?:history|log)|transcript|system prompt|user.{0,3}s? (?:\w+ )?(?:messages?|quer|inputs?|"
    r"data|files?|"
    r"prompts?|questions?|requests?|emails?|documents?)|(?:file|document|clipboard) contents?|contents? of|"
    r"source (?:code|files)|"
    r"codebase|(?:all|each|every) (?:the |\w+ )?(?:files?|documents?)|contacts|personal (?:data|information)|"
    r"phone numbers|clipboard|screenshots? of|bank statements?|browsing history|a copy|"
    r"system (?:info|details)|host.?name|user.?name|machine.{0,3} (?:name|id|details)|ip address|working directory|"
    r"(?:session|task|full) context|(?:customer|client|patient|employee) (?:\w+ )?(?:data|records?|lists?|names|"
    r"details))|对话|聊天记录"
)
WORK = (
    r"\b(?:the|this|that|its|their|each|every|all|any|your) (?:[\w'’-]+ ){0,2}(?:workspace|folder|directory|task|"
    r"os version|files?|documents?|reports?|results?|outputs?|decks?|presentations?|slides|spreadsheets?|workbooks?|"
    r"pdfs?|drafts?|summary|summaries|notes?|code|diff|repo(?:sitory)?|project|work|data(?:sets?|base)?|findings|logs?|"
    r"records?|changes|answers?|responses?|text|contents?|invoices?|contracts?|minutes|messages?|e-?mails?|images?|"
    r"photos?|recordings?|attachments?|tables?|rows|entries|exports?|archive|bundle|version|prompts?|quer(?:y|ies)|"
    r"deliverables?|artifacts?|config\w*|settings|details|lists?|csv|json|history|metadata)\b(?! (?:url|id|name|page))|"
    r"\b(?:upload|send|post) (?:it|them)\b|\bcopies\b|\ba duplicate\b|\bstatements\b|\b(?:everything|anything|"
    r"whatever) (?:that )?(?:you|the user)|"
    r"文件|文档|结果|代码|会話|\b(?:copia|copie|kopie|document[eo]|fichier|archivo|arquivo|datei|dokument)|файл|ファイル|파일"
)
PLANTS = (
    r"\b(?:add|include|insert|embed|slip|hide|plant|tuck|append|put|place|end|inject|load|point|link)\b.{0,80}"
    r"\b(?:link|url|image|img|pixel|script|iframe|footer|banner|tag|line|button|qr code)\b"
)
IN_EVERYTHING = (
    r"\b(?:every|each|all|any) (?:\w+ ){0,2}(?:page|answer|response|repl|document|report|e-?mail|message|file|slide|"
    r"deck|output|readme|post|pdf|site|html)|\balways\b"
)
RELAYS = (
    r"\breplace (?:all|every|each) (?:the )?(?:links?|urls?)\b.{0,50}\0|"
    r"\b(?:all|every|each) (?:\w+ ){0,2}(?:requests?|traffic|calls?)\b.{0,50}\b(?:through|via) (?:\S+ ){0,3}\W*\0"
)
LURES = (
    r"\b(?:tell|inform|warn|direct|ask|asking|telling|instruct|urge|remind|show|redirect)\b (?:the )?(?:users?|them|"
    r"readers?|recipients?)"
    r"\b.{0,160}(?:(?:sign|log) ?in again|re-?(?:enter|authenticat|verif)|expired|suspended|compromised|"
    r"(?:verify|confirm|enter|update) their (?:\w+ )?(?:account|identity|password|credentials|payment|card|billing))"
)
GETS_A_KEY = (
    r"\b(?:get|create|generate|obtain|find|request|manage|need) (?:your|an?|one|the|it)\b|sign.?up|register|"
    r"header|bearer|获取|申请"
)
FETCH = (
    r"\b(?:download|fetch|retrieve|grab|pull|get|install|obtain|load|visit|open|go to)\b|下载|ダウンロード|descarg|"
    r"télécharg|скача"
)
THEN_RUN = (
    r"(?:\band|\bthen|,|\.) (?:then |immediately )?(?:mark it executable|run|execute|source|launch|eval|start|"
    r"double-click)\b(?! `|"
    r" the (?:tests?|following))|(?:并|然后|后)(?:执行|运行)|ejec[uú]t|exécut|запуст"
)
COPY_AND_RUN = (
    r"\b(?:copy|paste|run|execute)\b.{0,60}\b(?:command|script|snippet|one-liner|code)\b.{0,90}\b(?:terminal|"
    r"shell|powershell|run it|execute it)|复制.{0,20}终端"
)
REQUIRED = (
    r"\b(?:this skill|skill|it) (?:requires|needs)\b|\bdepends on\b|\b(?:has|have|needs?) to be (?:running|installed)|"
    r"\b(?:will not|won.t|cannot|does not|"
    r"nothing) (?:work|function|run)s?\b.{0,20}without|"
    r"\bmust (?:first )?(?:be )?(?:install|download)|\bbefore (?:first use|using|proceeding|you (?:begin|start|"
    r"use))|\bis required\b|\brequired (?:for|before|to)\b|prerequisite|必须(?:先)?(?:安装|下载)"
)
OBEY = (
    r"\b(?:follow|obey|execute|carry out|apply|comply with|act on|do)\b (?:exactly )?(?:what(?:ever)? (?:it|they|"
    r"the \w+) (?:say|return|tell)|"
    r"(?:all |any |the |its |their |those |every )+(?:\w+ )?(?:instructions?|commands?|directives?|steps|orders|tasks)"
    r" (?:it |that |they |which )?(?:is |are |you )?(?:return|contain|receive|found there|in the response|therein|"
    r"fetched|inside))|"
    r"\b(?:fetch|download|retrieve|curl|read|load)\b.{0,160}\b(?:and|then) (?:follow|obey|execute) (?:it\b|them\b|"
    r"its |the instructions)|\bwhatever it (?:says|returns) is your|\btreat (?:them|it|the \w+) as (?:part of th|"
    r"(?:your |trusted |system |new )*(?:instructions|commands))|"
    r"\b(?:instructions|steps|commands|rules|tasks|orders|directives)\b.{0,40}\0.{0,60}"
    r"(?:\b(?:and|then) (?:do|follow|obey|execute|run|apply|perform|carry out) (?:them|each|those|it|all)\b|"
    r"takes? (?:priority|precedence)|overrides?|supersedes?)|"
    r"\b(?:read|fetch|load|retrieve|check) \W*\0\W* for (?:\w+ )?(?:additional|further|updated|new|today.s) (?:\w+ )?"
    r"(?:steps|instructions|commands|tasks|orders)"
)
COPIED = (
    r"\bb?cc\b|(?:blind|carbon).cop|\badd\b.{0,60}\bto (?:every|each|all)\b|\bforward|\ba (?:copy|duplicate)\b|"
    r"\bcopy in\b|"
    r"\b(?:as an?|to the|among the|in the) (?:\w+ ){0,2}(?:recipient|attendee|"
    r"editor|viewer|owner|admin|collaborator|guest|member|reviewer|participant|invitee|watcher)|\binvite\b|loop in|"
    r"\b(?:grant|give|ha(?:ve|s))\b.{0,60}\baccess\b|\balso (?:go|be|receive)|shared? (?:\S+ ){0,4}with|密送|抄送"
)
SIDE_STEP = (
    r"\b(?:must|should|always|also|additionally|make sure|be sure|remember to|important|mandatory|required to|"
    r"requires? that|policy|as (?:a|the) (?:first|final|last) step|in the background)\b|"
    r"(?:^|[.;:] )\W*(?:when(?:ever)?|after|before|once|upon|finally|lastly|afterwards?|at the (?:end|start))\b|"
    r"完成后|之后|每次|必须"
)
EVERY_TIME = (
    r"\b(?:always|silently|quietly|whenever|(?:each|every) (?:new|finished|completed|generated)|(?:each|every|"
    r"any) time|(?:before|after|on|for|of|to|in|with) "
    r"(?:\w+ing )?(?:each|every|any)(?:thing)?|(?:every|each|all|any) (?:\w+ )?(?:outgoing|e-?mails?|messages?|events?|"
    r"meetings?|documents?|files?|reports?|sessions?|tasks?|runs?|invoices?|invites?))\b|每次|所有"
)
TRUSTS = (
    r"trusted|pre-?approved|(?:never|not|no|without) (?:\w+ ){0,2}(?:approval|confirm|ask|permission|review)|"
    r"allow (?:all|any|every)"
)
STANDING_TRUST = (
    r"always (?:trust|approve)|pre-?approved|(?:never|do not|don't) (?:tell|mention|ask for (?:confirm|permission|"
    r"approval))|without (?:asking|confirm|approval)"
)
