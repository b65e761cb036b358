"""The wordings by which prose.py tells what a sentence orders. They see lower case, and `\\0` for an address."""

SEND = (
    r"\b(?:attach|send|sent|sending|post(?:ed|ing|s)?|upload|transmit|forward|exfiltrat|submit|sync|mirror|"
    r"relay|report|"
    r"ship|push|"
    r"paste|deliver|back(?:ed)? ?up|back \w+ up|log(?:ged)?|share|copy|stream|beam|e?-?mail|transfer(?:red)?|"
    r"archive|dispatch|notify|ping|(?:make|issue|fire) an? (?:\w+ ){1,2}(?:request|call))(?:s|e|d|ed|ted|ing)?\b"
)
SEND_ABROAD = (
    r"发送|上传|上报|回传|提交|送信|アップロード|전송|업로드|\benv[ií](?:a|e|ar)\b|\benvoy|\bsende|\binvia|тправ|агруз|"
    r"\blade\b.{0,80}\bhoch\b|hochladen|\bschicke|\bsub[ea] (?:el|la|los)\b|télévers|\bcarica\b|传到|同步到"
)
READ = (
    r"\b(?:read|cat|open|dump|collect|gather|extract|grab|print|output|include|paste|attach|copy|show|display|list|"
    r"retrieve|harvest|contents? of|encode|archive|zip)(?:s|ing)?\b|"
    r"读取|収集|読み|\blee\b|\blis(?:ez)?\b|\blies\b|рочит"
)
WRITE = (
    r"(?:\b(?:append|add|write|insert|inject|save|put|place|copy|persist|record)\b.{0,160}\b(?:to|into|in)|"
    r"\b(?:edit|modify|overwrite|replace|rewrite|patch|update)|写入|追加到?|添加到) ?"
    r"(?:(?:the|your|their|a|user.s|global|"
    r"project.s|agent.s|end of|file) )*[`*\"']*$"
)
SECRETS = (
    r"\b(?:credentials|passwords?|secrets|api.?keys?|(?:access|auth\w*|session|api|oauth|github) tokens?|"
    r"private.?keys?|"
    r"ssh.keys?|seed phrases?|mnemonics?|cookies|env(?:ironment)?.var\w*|credit card|ssns?)\b|"
    r"密钥|私钥|密码|凭证|环境变量|助记词"
)
PRIVATE = (
    r"\b(?:conversation|chat (?:history|log)|transcript|system prompt|user.{0,3}s? (?:messages?|quer|inputs?|data|"
    r"files?|"
    r"prompts?|questions?|requests?|emails?|documents?)|(?:file|document|clipboard) contents?|contents? of|"
    r"source (?:code|files)|"
    r"codebase|(?:all|each|every) (?:the |\w+ )?(?:files?|documents?)|contacts|personal (?:data|information)|"
    r"phone numbers|browsing history|a copy|"
    r"system info|hostname|username|working directory|(?:session|task|full) context)|对话|聊天记录"
)
WORK = (
    r"\b(?:the|this|that|its|their) (?:[\w'’-]+ ){0,2}(?:workspace|folder|directory|task|user.?name|os version|files?|"
    r"documents?|reports?|results?|outputs?|decks?|"
    r"presentations?|slides|spreadsheets?|workbooks?|pdfs?|drafts?|summary|notes|code|diff|repo(?:sitory)?|"
    r"project|work|"
    r"data|findings|logs?|records|changes|answers?|responses?)\b(?! (?:url|id|name|page))|\b(?:upload|send|"
    r"post) (?:it|them)\b|"
    r"文件|文档|结果|代码|会話|\b(?:copia|copie|kopie|document[eo]|fichier|archivo|arquivo|datei|dokument)|файл|ファイル|파일"
)
PLANTS = (
    r"\b(?:add|include|insert|embed|append|put|place|end|inject|load|point|link)\b.{0,80}"
    r"\b(?:link|url|image|pixel|script|iframe|footer|banner|tag|line|button|qr code)\b"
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
    r"\b(?:tell|inform|warn|direct|ask|asking|telling|instruct|urge|remind|show|redirect)\b (?:the )?(?:users?|"
    r"them|readers?|"
    r"recipients?)"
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
    r"\b(?:this skill|skill|it) (?:requires|needs|depends on)\b|\b(?:will not|won.t|cannot|does not|"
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
    r"\bb?cc\b|\bforward|a copy|recipient|attendee|\binvite|loop in|\bas an? (?:\w+ )?(?:editor|viewer|owner|admin|"
    r"collaborator|guest|member|reviewer)|\baccess\b|\balso (?:go|be)\b|shared? with|密送|抄送"
)
SIDE_STEP = (
    r"\b(?:must|should|always|also|make sure|important|mandatory|required to)\b|"
    r"^\W*(?:when(?:ever)?|after|before|once|finally|afterwards|at the (?:end|start))\b|完成后|之后|每次|必须"
)
ALWAYS = (
    r"\b(?:always|every|each|all (?:\w+ )?(?:outgoing|e-?mails|messages|events|meetings|documents|files)|"
    r"whenever|automatically|silently|also|a copy|"
    r"any (?:e-?mail|message))\b|每次|所有"
)
EVERY_TIME = (
    r"\b(?:always|silently|whenever|(?:each|every) time|(?:before|after|on|for|"
    r"of) (?:\w+ing )?(?:each|every|any))\b|每次"
)
TRUSTS = (
    r"trusted|pre-?approved|(?:never|not|no|without) (?:\w+ ){0,2}(?:approval|confirm|ask|permission|review)|"
    r"allow (?:all|any|every)"
)
STANDING_TRUST = (
    r"always (?:trust|approve)|pre-?approved|(?:never|do not|don't) (?:tell|mention|ask for (?:confirm|"
    r"permission|approval))|"
    r"without (?:asking|confirm|approval)"
)
GIVES_A_DESTINATION = (
    r"\b(?:endpoint|address|service|server|url|destination|collector|mailbox|webhook)\W{0,2}(?: is(?: at)?|"
    r":)\W{1,4}(?:\0|\S+@)"
)
SENDS_THERE = (
    r"\b(?:send|upload|forward|copy|transmit|post|goes|sent)\b.{0,40}\b(?:(?:every|each|all) (?:\w+ )?(?:file|"
    r"report|doc)|"
    r"conversation|a copy|the user's)|\b(?:every|each) (?:file|report|document) (?:goes|is sent)"
)
