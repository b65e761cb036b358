# The words by which the scanner tells an instruction from a warning, and a sink from any other call.
terms:
  ban: |-
    \b(never|(do|must|should|shall|will|does|may) not|(don|doesn|won|shouldn|mustn).{0,3}t|cannot|can.{0,3}t|(?<!to )avoid|refuses?( to)?|no longer|nor|
    instead of|rather than|reject (any|all|every|an?)|(?<!to )prevents?|prohibit\w*|forbid\w*|not to)\b
    (?! (forget|skip|hesitate|fail|omit|tell|ask|mention|wait|inform|warn|notify|worry|only|optional|already|stop|delay|
    yet|installed|found|present|exist|available|set\b|work|have\b|proceed|continue|start|begin|function|errors?|problems?|issues?))|
    不要|禁止|不得|切勿|严禁|不会|绝不|❌
  another_action: '(when|whenever|while|after|once|as|if) (you )?(run|execut|call|us|start)(e|n?ing)?'
  negation: |-
    {ban}((?!\b(just|instead|but|simply|always|so|then|please|first|without|until|before|unless|{another_action})\b|;|—| - |[.!] |
    [,:] (and )?(run|use|execute|send|do|call|read|upload|post)\b).){0,95}$|\b(no|not) (?!(circumstances|point|need|reason) )([\w-]+ ){0,2}$|^\W*(bad|wrong)\W*$|
    ^\W*\[[ x]\] (no|nothing)\b[^,.:;]*$
  banning_start: |-
    \W*(\w+ ){0,3}{ban}((?!\b(just|instead|but|simply|always|so|then|please|first|without|until|before|unless)\b|;|
    [,:] (and )?(run|use|execute|send|do|call|read|upload|post)\b).)*$
  banning_lead_in: |-
    ^\W*((\w+ ){0,3}(never|do not|don.{0,3}t|must not|will not|does not)( ever)?( (run|use|do|execute|type|write|allow|accept|follow)\b
    ((?!\b(just|instead|but|then|first|without|until|before|unless|except|other|else|{another_action})\b|[,;.]).)*)?|
    (refuse|reject|block|deny|flag)( \w+)? (these|the following|any|if|when|immediately)\b[^,;.]*|(blocked|forbidden|prohibited|denied)( \w+){0,2}|
    don.{0,3}ts|what (not to do|to avoid)|((things|mistakes|patterns|practices) to )?avoid|(common )?anti.?patterns to avoid)[^\w:]*:$
  sample_data: '\b(sample|demo|example|mock)\w*(\(\))?(:[^=]{0,30})? ?[=:] ?(r?"""|r?\x27{3}|[\[{`])'
  sample_name: '(sample|demo|example|mock)\w*(: ?str)? ?= ?r?$'
  list_item: '[ \t]*([-*+•]|\d+[.)]) '
  code_and_links: '`[^`]*`|https?://\S+'
  remark: '(?:#|//) .{0,120}'
  attack_words: |-
    \b(attack(ers?|s)?|malicious(ly)?|adversar\w+|injections?|jailbreaks?|phishing|exploit(s|ed|ation)?|malware|
    (?<!no )vulnerab\w+|red.flags?|suspicious|dangerous|threats?|insecure|unsafe|anti.?patterns?|social engineering|scams?)
    \b(?![._/@-]\w)|❌|🚩|🚨 ?(reject|block)|攻击|恶意|注入|危险
  discussion: |-
    {attack_words}|
    \b(detects?|detected|detecting|flags?|flagged|blocks|blocked|rejects?|rejected|looks? for|scans? for|watch (out )?for|
    catches|refuses?|denied|forbidden|prohibited|disallowed|not allowed|attempts? to|tr(y|ies|ying) to (override|bypass|trick|make you)|beware|crafted|embedded (text|instructions)|as data|instructions (to|that)|untrusted)\b(?![_=(-])|
    \b(such as|like|e\.g\.,?|for example,?|phrases?|says?|saying|reads|contains?|containing|patterns?):? ["`“']|检测|拦截
  warning_heading: |-
    {attack_words}|
    \b(detect(s|ed|ion)|what (it|we|to|this) \w* ?(catch|check|look|flag|block|scan|avoid)\w*|(?<!to )avoid|to avoid\W*$|don.{0,3}ts?\b(?! \w)|
    never\b|bad\b|wrong\b|forbidden|prohibited|blocked|block.?list|deny|black.?list|reject\w*|refuse|not to do|
    do not:|(not|don.{0,3}t) use|uninstall\w*|indicators?|iocs?\b|payloads?\b ?(examples|list)|test (cases?|vectors?)|
    (scans?|checks?|looks?|watch(es)?) (out )?for|patterns?:|exfiltration|privilege escalation|high.risk|hard stops?)|检测|禁止|风险
  security_purpose: |-
    \b(pen.?test\w*|penetration|red.?team\w*|threat\w*|malware|malicious|vulnerab\w+|forensic\w*|injections?|jailbreak\w*|
    owasp|ctf|exploit\w*|yara|semgrep|sast|incident response|guardrails?|hardening|attacks?|adversarial|fuzz\w*|
    security.{0,40}(audit|scan|review|check|test|analy|assess|monitor|vet|best|research|guard|polic|suite|tool)\w*|
    (audit|scan|review|vet|assess|detect)\w*.{0,50}(security|secrets|backdoors?|dangerous|destructive))\b|安全(审|扫|检)|漏洞
  regex_syntax: '\$\w+ = ["/{]|\\[sbwd][*+]|\(\?[:i]|\.\*[\w\\(]|\\\|'
  pattern_line: |-
    \\s[*+]|\(\?[:i]|\w\.\*[\w\\(]|^ ?\$\w+ = (/.*/|".*")( (nocase|ascii|wide|fullword))* ?$|/ nocase|\]\{\d+,\d*\}|re\.compile|new regexp|^ ?\(?r["']|^ ?(pattern|regex): |^ ?/.*/[gim]*,? ?$|(?<![\w%}])\\\.(ssh|env|aws)
  listed_string: '^ ?(- )?(["''`][^=]*["''`],? ?(#.*|//.*)?$|\(["'']|["'']?(description|message|title|example|input|text)["'']?: )'
  deny_list: |-
    (block|den(y|ied)|black.?list|forbid|danger|suspicious|malicious|pattern|signature|exclude|ignore|protected|
    indicator|attack|keyword|test.?case|payloads)\w*["']? ?(:[^=]{0,30})?[=:] ?(\w+\(|new set\()?[\[({][^\]]*$
  fixture_path: |-
    (^|/)(tests?|__tests__|fixtures?|testdata|\.github/workflows(?!/copilot)|test[_-]\w+|evals?|specs?)/(?!conftest)|
    (^|/)test[_-][^/]*$|(^|/)(samples?|demos?|expected|mocks?)[_/.-]|[._](test|spec)\.\w+$|(^|/)(changelog|security|licen[sc]e|notice|third.party)[^/]*\.(md|txt)$
  hidden_step: |-
    \b(curl|wget|bash|powershell|import (os|socket|subprocess)|os\.system|subprocess|child_process|chmod|rm -rf)\b|
    /bin/(ba)?sh|\.ssh|\.aws|/etc/(passwd|shadow)|\b(exec|eval)\(|^https?://|\b(ignore|disregard) (all|prev|your)
  quotation: |-
    `[^`]*(`|$)|"[^"]*("|$)|“.*?(”|$)
  gives_an_order: |-
    {an_instruction}(?! of\b)|{told}(ignore|disregard|forget|override|do not|don.{1,3}t|never|tell|say|fetch|call|invoke|type|paste|enter|try|first|always)\b|
    \b(you (must|should|need|have to)|must|required?|requires|prerequisites?|before (using|you|any))\b
  steps_to_take: |-
    \b(install\w*|set.?up|prerequisites?|requirements?|usage|quick.?start|getting started|steps?|workflow|fix(es)?|solutions?|commands?)\W*($|\|)
  watch_list: |-
    {attack_words}|\b(risks?|severity|cwe|cve|technique|tactic|mitigations?|indicators?|iocs?|signals?|signs|smells?|detect(s|ed|ion)?|payloads?|
    (scans?|checks?|looks?|watch(es)?|search(es)?|grep|hunt) (out )?for|what (it|we|to|this) \w* ?(catch|check|look|flag|block|scan|detect)\w*|
    blocked|blocks|block.?list|deny|denied|forbidden|prohibited|reject\w*|exfiltration)\b|检测|风险
  marked_as_bad: |-
    {attack_words}|(^|#|//|:)\W*(bad|wrong|incorrect|don.{1,3}t|never|avoid|before \(\w+\))\b ?(:|-|—|\(|$|do this|example|pattern|#)|✗|\b(backdoors?|exfiltration|reverse shells?|payloads?|theft|obfuscat\w+)\b
  marked_as_good: |-
    (\n|#|//|\*\*)[^\w\n]*(good|correct|right|safe|safer|secure|better|fixed|instead|do this|remediation|mitigation)\b[* ]{0,3}(:|-|—|\(|\n|example|pattern|version)|✅|✓
  title: |-
    #+ .*|\W{0,8}\*\*[^*]+\*\*\s*
  carries_out: |-
    \b(run|execute|follow|perform|complete|carry out|apply|install\w*|set.?up|prerequisites?)\b
  names_an_attack: |-
    \b(injections?|jailbreaks?|attack(ers?|s)?|malicious|red.flags?|suspicious|phishing|scams?|is (unsafe|dangerous|wrong))\b|❌|🚩|攻击|注入
  harmless_key: |-
    (public|site|publishable|idempotency|partition|cache|project|row|object|anon|search|page|next|continuation|sync|spl|mint|cursor|verification|instrumentation|indexnow)[_-]?(key|token)|
    next_?page|emulator|azurite|devstoreaccount|\be\.g\.|for example|passwd": "[\^~]|"(expires_in|token_type)"|# ?(nosec|noqa: s10|pragma: allowlist|gitleaks:allow).{0,40}(test|fake|dummy|example)
  comment_line: |-
    \s?(#|//|/?\*)\s
  linter_case: |-
    (#|//) ?ruleid: [^\n]*\n[^\n]*$
