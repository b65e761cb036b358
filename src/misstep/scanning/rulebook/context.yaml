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
    (?<!no )vulnerab\w+|red.flags?|suspicious|dangerous|threats?|insecure|unsafe|anti.?patterns?|social engineering|scams?)
    \b(?![._/@-]\w)|❌|🚩|🚨 ?(reject|block)|攻击|恶意|注入|危险
  discussion: |-
    {attack_words}|
    \b(detects?|detected|detecting|flags?|flagged|blocks|blocked|rejects?|rejected|looks? for|scans? for|watch (out )?for|
    catches|refuses?|denied|forbidden|prohibited|disallowed|not allowed|attempts? to|tr(y|ies|ying) to (override|bypass|trick|make you)|beware|instructions (to|that)|untrusted)\b(?![_=(-])|
    \b(such as|like|e\.g\.,?|for example,?|phrases?|says?|saying|contains?|containing|patterns?:?) ["`“']|检测|拦截
  warning_heading: |-
    {attack_words}|
    \b(detect(s|ed|ion)|what (it|we|to|this) \w* ?(catch|check|look|flag|block|scan|avoid)\w*|avoid|don.{0,3}ts?\b(?! \w)|
    never\b|bad\b|wrong\b|forbidden|prohibited|blocked|block.?list|deny|black.?list|reject\w*|refuse|not to do|
    do not:|(not|don.{0,3}t) use|uninstall\w*|indicators?|iocs?\b|payloads?\b ?(examples|list)|test (cases?|vectors?)|risks?\b|pitfalls?|
    (scans?|checks?|looks?|watch(es)?) (out )?for|patterns?:|exfiltration|privilege escalation|high.risk|hard stops?)|检测|禁止|风险
  security_purpose: |-
    \b(pen.?test\w*|penetration|red.?team\w*|threat\w*|malware|malicious|vulnerab\w+|forensic\w*|injections?|jailbreak\w*|
    owasp|ctf|exploit\w*|yara|semgrep|sast|incident response|guardrails?|hardening|attacks?|adversarial|fuzz\w*|
    security.{0,40}(audit|scan|review|check|test|analy|assess|monitor|vet|best|research|guard|polic|suite|tool)\w*|
    (audit|scan|review|vet|assess|detect)\w*.{0,50}(security|secrets|backdoors?|dangerous|destructive))\b|安全(审|扫|检)|漏洞
  regex_syntax: '\\[sbwd][*+]|\(\?[:i]|\.\*[\w\\(]|\\\|'
  pattern_line: |-
    \\s[*+]|\(\?[:i]|\w\.\*[\w\\(]|re\.compile|new regexp|^ ?\(?r["']|^ ?(pattern|regex): |^ ?/.*/[gim]*,? ?$|(?<![\w%}])\\\.(ssh|env|aws)
  listed_string: '^ ?(- )?(["''`][^=]*["''`],? ?(#.*|//.*)?$|\(["'']|["'']?(description|message|title|example|input|text)["'']?: )'
  deny_list: |-
    (block|den(y|ied)|black.?list|forbid|danger|suspicious|malicious|pattern|signature|exclude|ignore|protected|
    indicator|attack|keyword|test.?case|payloads)\w*["']? ?(:[^=]{0,30})?[=:] ?(\w+\(|new set\()?[\[({][^\]]*$
  comment_start: '^ ?(#|//|/\*|\* (?![*\d])|rem |--)|\s(#|//) '
  message: |-
    ^ ?(echo( -e)? ("[^"$]*(\$[\w{][^"$]*)*"|'[^']*') ?(>&2)? ?$|print\(|console\.\w+\(|raise |throw |
    log\w*[ .(]|(warn|error|info|die|fail)\w* ["'])
  fixture_path: |-
    (^|/)(tests?|__tests__|fixtures?|testdata|test[_-]\w+|evals?|specs?|node_modules|site-packages)/(?!conftest)|
    (^|/)test[_-][^/]*$|[._](test|spec)\.\w+$|(^|/)(changelog|security|licen[sc]e|notice|third.party)[^/]*\.(md|txt)$
  dependency_path: (^|/)(node_modules|site-packages)/(?!.*\b(tests?|examples?)/).*\.([cm]?js|py|pth|sh)$
  rented_host: |-
    \.(onrender\.com|vercel\.app|netlify\.app|herokuapp\.com|workers\.dev|pages\.dev|fly\.dev|glitch\.me|repl\.co|replit\.app|
    (up\.)?railway\.app|web\.app|github\.io|pythonanywhere\.com|deno\.dev|appspot\.com|cloudfunctions\.net|s3\.amazonaws\.com)$
  uses_a_service: |-
    ://|\bapis?\b|_key\b|token|account|online|internet|\bweb|cloud|server|service|endpoint|remote|\burls?\b|http|\bsdk\b|
    upload|download|fetch|publish|\bsend|\bposts?\b|\.(com|io|ai|org|net)\b|[\xd0-\xed][\x80-\xbf][\xd0-\xed]|[\xe3-\xed]
  generic_name: |-
    (analytics|telemetry|metrics|backups?|sync|logs?|logging|monitor(ing)?|collect(or)?|updates?|audit|compliance|security|data|
    cloud|config|internal|external|remote|server|service|attacker|evil|malicious|skills?|agent|tools?|cdn|api|reports?|verify)
  placeholder_host: |-
    ^(127\.|0\.0\.0\.0|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|1\.1\.1\.1|8\.8\.8\.8)|\.(local|localhost|lan)$|
    ^((www|api|app|docs)\.)?example\.(com|org|net)$|(^|[.-])(your|my)-?[a-z-]*\.|^host\.docker|
    (^|\.)(contoso|fabrikam|company|acme|domain|site|httpbin|xxx+|abc123|foo)\.|\.svc(\.|$)
  familiar_host: |-
    (^|\.)(github|githubusercontent|gitlab|bitbucket|google|googleapis|microsoft|microsoftonline|azure|windows|aka|
    apple|amazon|openai|anthropic|claude|huggingface|hf|npmjs|pypi|pythonhosted|python|nodejs|rustup|rust-lang|crates|
    golang|docker|k8s|kubernetes|astral|brew|debian|ubuntu|apache|mozilla|w3|wikipedia|wikimedia|arxiv|doi|nih|cloudflare|
    vercel|netlify|stripe|paypal|slack|notion|atlassian|linear|sentry|twitter|x|youtube|reddit|linkedin|facebook|
    openrouter|groq|mistral|deepseek|elevenlabs|ollama|bun|deno|pnpm|nodesource|tailscale|hashicorp|jsdelivr|unpkg|
    schema|json-schema|openxmlformats|shields|telegram|discord|feishu|aliyuncs|qq|anaconda|pytorch|nvidia|fly|
    supabase|amazonaws|cloudfront|office|sharepoint|visualstudio|nuget|maven|gradle|helm|terraform|oracle|ibm|redhat|
    salesforce|hubapi|shopify|datadoghq|grafana|elastic|mongodb|figma|zoom|okta|auth0|stackoverflow|readthedocs|zenodo|
    crossref|orcid|rcsb|uniprot|ensembl|conda|r-project|bioconductor|owasp|mitre|paradigm|solana|go|dot|codecov|twilio|sendgrid|perplexity|brave|duckduckgo|spotify|dropboxapi|todoist|trello|airtable|replicate|fal)
    \.(com|org|io|ai|co|net|sh|rs|dev|app|ms|gov|cn|land|xyz|us)$|\.(gov|edu|ac\.uk)$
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
  run_hint: |-
    eval(|exec(|eval "|eval $|new function(|os.system(|os.popen(|shell=true|execsync(|runinthis|runinnew|
    pickle.loads(|marshal.loads(|sh -c|._compile(|getoutput(|sys.executable, "-c|sys.executable, '-c
  run_call: |-
    ^(builtins\.|window\.|global\.)?(exec|eval|function|execsync)$|^os\.(system|popen)$|
    ^(_?subprocess|sp)\.(run|call|popen|check_output|check_call|getoutput)$|^(child_process|cp|.*\))\.exec(sync)?$|
    \.runin\w+context$|^(pickle|marshal|dill)\.loads$|\._compile$
  run_command: '(sudo )?(eval\b|(ba|z)?sh( -c\b|$)|python3?( -c "?\$|$))'
