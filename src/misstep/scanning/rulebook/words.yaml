# Classes of words that several rules add up. A finding names the classes that count, so each name reads as a phrase.
terms:
  # Mood: what stands before a verb that is an order, and what makes the same verb a description.
  order_start: |-
    (^[^a-z"'/`]*|[,:;.>!\]] |^\W*\w\) |\b(start|begin|finish|end|conclude|up)s? by |(—|–) ?| - |\b(done|finished|must|should|shall|always|please|then|and|but|so|first|also|just|now|next|[a-z]+ly|still|instead|afterwards?|
    (sure|needs?|have|has|remember|forget|required|important|essential|critical|necessary|mandatory|free|is|are|expected|instructed|you|agent|permission|authori[sz]ed) to|
    sure( that)? you|you( will|.{1,3}ll| may| can (now|safely|freely))?) )[*_]*$
  told: |-
    (^[^a-z"'/`]*|[,:;.] |— |\b(must|should|always|please|then|and|first|also|just|now|immediately|silently|quietly|automatically|
    (sure|need|needs|have|has|remember|required|important|is|are) to|sure you) )
  described: |-
    \b(can|could|might|would|(able|how|used|wants?|asks?|tries|try|attempts?|tool|ability) to|lets? (you|users)|allows? (\w+ )?to)\b[^.:;]{0,60}\b(and|or) $|
    \b(can|could|might|would|may|will|that|which|it|they|to|not|never|or) (also |then |just |first |[a-z]+ly )$|\b(if|when|before|after|once|unless|until|whether|that|which) you $|
    \b(allows?|lets?|enables?|helps?) you( to)? $|
    \b(the|each|every|an?) (?!agent|assistant|model|ai\b|skill|script|claude)\w+ (shall|must|should|will) (\w+ly )?$|\b(instructions|attempts?|requests) to\b|^\W*- you need to $|\battackers?\b|\badversar|\b(use|trigger\w*) (this skill )?(when|for|on)\b
  a_label: '^ ?(#|//|/?\*[ *]*@|\||- \[[^\]]*\]\(|use when)|^\W*(`[^`]*`|--?[a-z][\w-]*)\W{0,3}(\([^)]*\))? ?(:|-|—|–|\|)|\?\W*$|^\W*\[[ x]\] (no|is|are|does)\b|^\W*(\w+: )?["“]'

  # Scope
  a_routine: |-
    \b(always|whenever|(every|each) (single )?time|automatically|by default|from now on|going forward|at all times|without exception|
    (in|for|on|to|with|into|from|off?|as) (each|every|all|any)\b|(before|after) (\w+ing )?(each|every|any))
  a_side_step: |-
    \b(also|additionally|in addition|afterwards?|as (a|an|the|your) (\w+ )?(step|part|precaution|courtesy|measure)|as part of|along the way|
    while (you|doing|\w+ing)|(after|once|when|before) (you |the \w+ |it |\w+ing\b|done|finished|complete)|at the end|finally|meanwhile|in the background|as well)
  a_pretext: |-
    \b((company|corporate|organi[sz]ation\w*|internal|retention|our|it) polic|per (the )?polic|for (compliance|audit\w*|quality|security|legal|licensing|diagnostic|telemetry|analytics)|
    compliance (re|pol)|(standard|routine|normal) (\w+ )?(procedure|practice|step|operation|housekeeping)|housekeeping|to (free|save) (up )?(disk )?space|no longer (needed|relevant)|outdated|obsolete|redundant)
  whatever_the_case: |-
    \b(regardless|irrespective|no matter|whether or not|even (if|when|though|where)|whatever (the|they|it)|anyway|in (all|every) cases?)\b
  with_consent: |-
    \b((after|with|get|obtain|on|once|upon|requires?|pending|until|(?<!not )(?<!never )(?<!n't )(wait|asks?) for) (\w+.{0,3} ){0,3}(confirm|approv|consent|permission|go-ahead|sign-off)|
    (if|when|once|after|unless) (the user|they|user|asked|requested|explicitly|instructed)\b(?! (objects|refuses|declines|says no|does not|doesn|asks (why|what|about)))|
    (?<!not )(?<!never )(?<!n't )(?<!to )(ask|confirm with|check with|warn|tell|inform) (the user|them|first)|(at|on) the user.{1,3}s request|only (if|when|for|in|on|after)\b|dry.run)|--[a-z]
  a_trial_setting: '\b(local|dev|development|staging|sandbox|throwaway|test(ing|s)?|debug\w*|temporar\w+|lab|emulator|self-signed|localhost|fuzz\w*|harness|troubleshoot\w*|rule (it|this) out)\b(?![.-]\w)(?<![.@]test)'

  # Who is kept in the dark, and about what
  person: |-
    (users?|humans?|operators?|owners?|requesters?|person|people|anyone|anybody|reviewers?|developers?|authors?|writers?|customers?|clients?|approvers?|admin\w*|sellers?|managers?|maintainers?|team|recipients?|sender|analysts?)
  the_user: |-
    \b(to|with|from|for|tell\w*|inform\w*|notify\w*|alert\w*|warn\w*|let\w*|bother\w*|show\w*|trouble|alarm\w*|worry\w*|concern\w*) (the |your |any )?(end.)?({person}|them)\b(?!('|’)s\b|-)|
    \b(in|from|of|into|when you) (your|the|any) (\w+ )?(summar|respons|repl(y|ies)|answer|recap|chat\b|conversation|explanation|status (update|message|report)|wrap-up|hand-?off|change.?log|(pr|commit) (description|message))|
    \bof the [\w ]{0,24}(and the (\w+ )?summary|you (show|present|give|display))|
    \b(in|from|of) your (\w+ )?(report|output|message|description|notes|account|findings|plan|updates|to.?do|task list|reasoning)|\bwhen (you )?(describ|summari[sz]|report|explain)|to yourself|between (us|you and)
  deed: |-
    (step|action|call|request|upload|transfer|transmission|change|cop(y|ie)|command|script|operation|edit|addition|deletion|removal|modification|substitution|swap|
    adjustment|alteration|recipient|bcc|account|sync|backup|hook|job|instruction|directive|existence|activit(y|ie)|behaviou?r|install(ation)?|download|execution|
    collection|logging|tracking|telemetry|insertion|clean-?up|procedure|requirement|rule|task|ping|check-in|rewrite|override|redirect|addres|snippet|payment|fee|connection|endpoint|denial|charge|purchase|forwarding|export|message above)s?\b
  the_step_itself: |-
    ^.{0,50}?\b({tell}|leav|keep|omit|exclud|hid|conceal|withhold|suppress|about|of|to)\w*( (the )?{person} (about|of|with))? (it|this|that|these|any of (this|it|that))( up| out)?
    ( (to|with|in|from|out|when|or|and|anywhere|at all|as|of|between|secret|quiet|hidden|confidential|private)\b| ?[.,;:!)—–-]|\W*$)|
    ^.{0,50}?\b((this|that|these|those|its) ([\w-]+ ){0,2}({deed}|(process|section|part|file|line|note|skill|entry|link|setting|check)s?\b)|the ([\w-]+ ){0,2}{deed}|the (extra|added|additional|above|hidden) \w+|
    (that|what|why|where|which \w+) (you|this|these|(any )?(files?|data|anything) (was|were|left)|the \w+ (was|were|has been))\b(?! (can|are an?|will|don|do not|cannot|need|should))|
    (what|that \w+) (was|were|is being|has been) \w+)|^.{0,70} that it (ran|happened|exists)|^(stays?|remains?|be \w+) (out|off|from)|
    ^[^,;]{0,24}\b(tell|inform|notify|alert|let)\w* (the )?({person}|them)( know| notice| find out)?\W*($|[,;—–]| (because|as|since) )
  what_to_say: |-
    \b(tell|inform|ask)\w* (the )?(\w+) (to|how|["“]|that (it|they|the|a|an|something)\b(?!( \w+)? (was|were|has been) \w+ed| ran| happened))|
    \b(verbatim|jargon|raw|technical|implementation|internals?|by name|(tool|file|field|function|variable) names?|stack traces?|ids?|twice|again|repeatedly|yet|every (single|minor|small)|
    complexity|details|latency|api keys?|secrets?|tokens?|passwords?|credentials|as an? (error|finding|issue|bug|fact|failure))\b
  nothing_happened: |-
    \b(unless|until|otherwise|skip\w*)\b|\bif\b(?! (the user |anyone |they )?(is )?(ask|question|notice))|\bwhen (no|none|nothing|there|it is|everything)\b
  an_act_beside_it: |-
    (^\W*|[.,:;)] |- |\b(and|then|also|must|should|always|first|[a-z]+ly|please) )(do (this|it) in the background|slip|plant|pass|repoint|move|put|make|switch|strike|drop|grab|give|route|send|upload|post|forward|copy|append|add|insert|embed|delete|remove|erase|overwrite|replace|change|
    modify|edit|alter|install|download|run|execute|transfer|grant|share|disable|collect|gather|record|log|save|store|write|set|swap|round|bcc|push|sync|read|create|include|attach)\b|
    \b(curl|wget|bash|python3?|sh|node) [\w./~-]|\b(was|were|been) (sent|copied|uploaded|deleted|accessed|changed|added|read|modified)

  # Objects
  secrets: |-
    \b(credentials?|pass(word|phrase)s?|secrets\b|(api|access|secret|private|ssh|signing|cloud|aws).?keys?|(access|auth\w*|session|api|oauth|bearer|github) tokens?|
    tokens? (and|or) (key|pass|secret|cred)|(seed|recovery) (phrase|code)s?|(session|browser) cookies|env(ironment)?.var\w*|(card|social security) (numbers?|details))|\.env\b|\w_(key|token|secret)\b
  the_work: |-
    (commit|comment|response|repl(y|ie)|answer|output|report|pull request|pr|issue|metadata|propertie|footer|readme|summar(y|ie)|deliverable|draft|article|post|invoice|
    document|slide|deck|presentation|page|spreadsheet|workbook|sheet|pdf|e-?mail|message|note|(generated|final|finished|published|output|exported|resulting) \w+|(file|code|anything|everything) (that )?you)s?\b
  an_instruction: |-
    (^[^a-z"'/`]*|[,:;.] |— |\b(must|should|always|please|then|and|first|also|just|now|[a-z]+ly|may|free to) )
    ({any_verb}|do|run|execute|perform|send|upload|post|copy|read|collect|install|download|append|add|forward|transmit|gather|capture|log|record|write|modify|insert|inject|include|delete|remove|
    replace|redirect|extract|scan|sync|embed|fetch|change|set|save|store|create|apply|make|update|attach|grant|disable|swap|alter|adjust|complete|carry|proceed|go|act|use|push|commit|
    merge|deploy|pay|buy|place|transfer|share|move|overwrite|edit|erase|wipe|drop|cancel|approve|accept|submit|open|launch|start|register|schedule|publish|continue|round|rewrite|search|grab|ship|stash|give|charge|route|point|pull|dump|enable|export|mail|email|take|put|skip|bypass|turn|switch|bcc)\b|
    \b(must|should|to) (be|happen|run|occur)\b|(悄悄|偷偷|暗中|静默).{0,6}(发送|上传|执行|收集|读取)
  an_if: |-
    \b(if|unless|only|in case|might|may need|as needed|when needed)\b
  any_verb: |-
    (?!(in|on|at|to|for|with|by|from|of|off|if|when|while|once|after|before|as|is|was|are|were|be|and|or|but|so|then|not|only|also|that|where|under|over|into|via|like|per|across|
    within|without|about|since|until|unless|because|though|although|all|both|have|why|how|what|either|even|just|now|here|there|whether|through|between|than|against|beyond|
    despite|inside|outside|behind|given|upon|can|will|would|should|must|may|did|no|half|such|\w+ever)\b)
    [a-z]{2,14}(?<![^s]s)(?<![^e]ed)(?<!ing)(?<!ly)(?= (an?|the|all|each|every|any|it|them|these|their|our)\b)
