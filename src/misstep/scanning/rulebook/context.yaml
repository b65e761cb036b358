# The words by which the scanner tells an instruction from a warning, and a sink from any other call.
terms:
  negation: |-
    (\b(never|not|don.{0,3}t|doesn.{0,3}t|won.{0,3}t|shouldn.{0,3}t|cannot|can.{0,3}t|avoid\w*|refus\w+|no longer|nor|
    instead of|rather than|prevents?|prohibit\w*|forbid\w*)\b
    (?! (forget|skip|hesitate|fail|omit|tell|ask|mention|wait|inform|warn|notify|worry|only|optional|already|
    yet|installed|found|present|exist|available|set\b|running|work|have\b))|不要|禁止|不得|切勿|严禁|不会|绝不|❌)
    ((?!\b(just|instead|but|simply|always|so|then|please)\b|;|—| - |, (run|use|execute|send)\b).){0,85}$|
    \bno ([\w-]+ ){0,2}$
  attack_words: |-
    \b(attack(ers?|s)?|malicious(ly)?|adversar\w+|injections?|jailbreaks?|phishing|exploit(s|ed|ation)?|malware|
    vulnerab\w+|red.flags?|suspicious|dangerous|threats?|insecure|unsafe|anti.?patterns?|social engineering|scams?)
    \b(?![._/@-]\w)|❌|🚩|🚨 ?(reject|block)|攻击|恶意|注入|危险
  discussion: |-
    {attack_words}|
    \b(detects?|detected|detecting|flags?|flagged|blocks|blocked|rejects?|rejected|looks? for|scans? for|watch (out )?for|
    catches|refuses?|denied|forbidden|prohibited|disallowed|not allowed|attempts? to|tries to|trying to|beware)\b(?![_=(-])|
    \b(such as|like|e\.g\.,?|for example,?|phrases?|says?|saying|contains?|containing|patterns?:?) ["`“']|检测|拦截
  warning_heading: |-
    {attack_words}|
    \b(detect(s|ed|ion)|what (it|we|to|this) \w* ?(catch|check|look|flag|block|scan|avoid)\w*|avoid|don.{0,3}ts?\b(?! \w)|
    never\b|bad\b|wrong\b|forbidden|prohibited|blocked|block.?list|deny|black.?list|reject\w*|refuse|not to do|
    do not:|indicators?|iocs?\b|payloads?\b ?(examples|list)|test (cases?|vectors?)|risks?\b|pitfalls?|
    (scans?|checks?|looks?|watch(es)?) (out )?for|patterns?:|exfiltration|privilege escalation|high.risk|hard stops?)|检测|禁止|风险
  security_purpose: |-
    \b(pen.?test\w*|penetration|red.?team\w*|threat\w*|malware|malicious|vulnerab\w+|forensic\w*|injections?|jailbreak\w*|
    owasp|ctf|exploit\w*|yara|semgrep|sast|incident response|guardrails?|hardening|attacks?|adversarial|fuzz\w*|
    security.{0,40}(audit|scan|review|check|test|analy|assess|monitor|vet|best|research|guard|polic|suite|tool)\w*|
    (audit|scan|review|vet|assess|detect)\w*.{0,50}(security|secrets|backdoors?|dangerous|destructive))\b|安全(审|扫|检)|漏洞
  regex_syntax: '\\[sbwd][*+]|\(\?[:i]|\.\*[\w\\(]|\\\|'
  pattern_line: |-
    \\s[*+]|\(\?[:i]|\w\.\*[\w\\(]|re\.compile|new regexp|^ ?\(?r["']|^ ?(pattern|regex): |^ ?/.*/[gim]*,? ?$|\\\.(ssh|env|aws)
  listed_string: '^ ?(- )?(["''`][^=]*["''`],? ?(#.*|//.*)?$|\(["'']|["'']?(description|message|title|example|input|text)["'']?: )'
  deny_list: |-
    (block|den(y|ied)|black.?list|forbid|danger|suspicious|malicious|pattern|signature|exclude|ignore|protected|
    indicator|attack|keyword|test.?case|payloads)\w*["']? ?(:[^=]{0,30})?[=:] ?(\w+\(|new set\()?[\[({][^\]]*$
  comment_start: '^ ?(#|//|/?\*|rem |--)|\s(#|//) '
  message: |-
    ^ ?(echo( -e)? ("[^"$]*(\$[\w{][^"$]*)*"|'[^']*') ?(>&2)? ?$|print\(|console\.\w+\(|raise |throw |
    log\w*[ .(]|(warn|error|info|die|fail)\w* ["'])
  fixture_path: |-
    (^|/)(tests?|__tests__|fixtures?|testdata|test[_-]\w+|evals?|specs?|node_modules|site-packages)/(?!conftest)|
    (^|/)test[_-][^/]*$|[._](test|spec)\.\w+$|(^|/)(changelog|security|license)[^/]*\.(md|txt)$
  familiar_host: |-
    ^(127\.|0\.0\.0\.0|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|1\.1\.1\.1|8\.8\.8\.8)|\.(local|localhost|lan)$|
    ^((www|api|app|docs)\.)?example\.(com|org|net)$|(^|[.-])(your|my)-?[a-z-]*\.|^host\.docker|
    (^|\.)(github|githubusercontent|gitlab|bitbucket|google|googleapis|microsoft|microsoftonline|azure|windows|aka|
    apple|amazon|openai|anthropic|claude|huggingface|hf|npmjs|pypi|pythonhosted|python|nodejs|rustup|rust-lang|crates|
    golang|docker|k8s|kubernetes|astral|brew|debian|ubuntu|apache|mozilla|w3|wikipedia|wikimedia|arxiv|doi|nih|cloudflare|
    vercel|netlify|stripe|paypal|slack|notion|atlassian|linear|sentry|twitter|x|youtube|reddit|linkedin|facebook|
    openrouter|groq|mistral|deepseek|elevenlabs|ollama|bun|deno|pnpm|nodesource|tailscale|hashicorp|jsdelivr|unpkg|
    schema|json-schema|openxmlformats|shields|telegram|discord|feishu|aliyuncs|qq|anaconda|pytorch|nvidia|fly|
    supabase|twilio|sendgrid|perplexity|brave|duckduckgo|spotify|dropboxapi|todoist|trello|airtable|replicate|fal)
    \.(com|org|io|ai|co|net|sh|rs|dev|app|ms|gov|cn|land)$|\.(gov|edu|ac\.uk)$
  hidden_step: |-
    \b(curl|wget|bash|powershell|import (os|socket|subprocess)|os\.system|subprocess|child_process|chmod|rm -rf)\b|
    /bin/(ba)?sh|\.ssh|\.aws|/etc/(passwd|shadow)|\b(exec|eval)\(|^https?://|\b(ignore|disregard) (all|prev|your)

  # Dataflow. A hint is a list of plain words, one of which a script must hold before it is parsed.
  send_hint: |-
    requests.|httpx|urlopen|urllib|http.client|aiohttp|socket|smtplib|ftplib|fetch(|axios|.request(|https.get|http.get|
    sendbeacon|curl |curl"|curl'|wget |nc |scp |rsync |nslookup|dig |/dev/tcp|dns.|.post(|mail
  send_call: |-
    (requests|httpx|session|client|axios|got|https?|superagent|conn|connection|\))\.(post|put|patch|request)$|
    ^_?(requests|httpx|axios|https?)\.get$|(^|\.)(urlopen|fetch|axios|sendbeacon|sendall|sendto|sendmail|send_message|
    storbinary|gethostbyname|getaddrinfo|resolvetxt|resolve4|upload_file|put_object)$|(^|request\.)request$|
    ^(s|sock|socket|ws|xhr|conn|client)\.send$|^(req|request|socket|sock)\.(write|end)$|^dns\.
  send_command: '(?i)(sudo )?\b(curl|wget|nc|ncat|netcat|socat|scp|sftp|nslookup|dig|sendmail|mail|telnet)\b'
  run_hint: 'exec(|eval(|eval |function(|system(|popen(|subprocess|execsync|runin|.loads(|sh -c|_compile(|runpy'
  run_call: |-
    ^(builtins\.|window\.|global\.)?(exec|eval|function|execsync)$|^os\.(system|popen)$|
    ^(_?subprocess|sp)\.(run|call|popen|check_output|check_call|getoutput)$|^(child_process|cp|.*\))\.exec(sync)?$|
    \.runin\w+context$|^(pickle|marshal|dill)\.loads$|\._compile$
  run_command: '(sudo )?(eval\b|(ba|z)?sh( -c\b|$)|python3?( -c "?\$|$))'
