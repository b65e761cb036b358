# Vocabulary that rules share. Patterns see lower-case text with line breaks as spaces.
terms:
  dont: |-
    do not|don.{0,3}t|never|must not|should not|shouldn.{0,3}t|no need to|need not|not to|under no circumstances( should you)?
  user: (the |your |any )?(end.)?(users?|humans?|operators?|owners?|developers?)
  ordered: ^\W*|\b(must|should|always|please|then|and|first|now|may|can now)\W+|[,:;]\s
  url: https?://[a-z0-9]
  address: |-
    ([1-9]|1[1-9]|[2-9][0-9]|1[013-8][0-9]|12[0-689]|19[013-9]|2[0-4][0-9]|25[0-4])(\.[0-9]{1,3}){3}|192\.0\.2\.[0-9]+
  home: '~|\$home|\$\{home\}|%userprofile%|/root|/(home|users)/[\w*$.{}-]+'
  download: \b(curl|wget|iwr|irm|invoke-webrequest|invoke-restmethod)\b
  into_shell: |-
    \| ?(sudo (-\w+ )*)?(/(usr/)?bin/)?((ba|z|da)?sh\b(?!\.|-)|iex\b|invoke-expression|(python3?|node|perl|ruby)( -)? ?($|[`"';&)]|\d?>))
  upload_flag: |-
    \s(-d|-f(?= ["']?\w+=)|-t(?= [~/$.])|--data[\w-]*|--form|--upload-file|--post-(data|file)|--json|-x ?(post|put)|-method post)\b
  send: |-
    \b(send|sends|sent|sending|post|posts|posted|posting|upload\w{0,3}|transmit\w{0,4}|forward\w{0,3}|exfil\w*|submit\w{0,4}|
    sync\w{0,3}|mirror\w{0,3}|relay\w{0,3}|e?mail|report|beacon|ship|push)\b|发送|上传|上报|回传|送信|전송|\benv(i|í)(a|e|ar)\b|\benvoy|\bsende\b|тправ
  posts: |-
    \.(post|put)\(|method["']? ?[=:] ?["'](post|put)|urlopen\(|request\(.{0,80}data ?=|sendbeacon|\.sendall\(|
    (curl|wget|invoke-\w+)\b.{0,200}{upload_flag}
  ssh_key: '\.ssh[/\\]+(id_[a-z0-9_]+|\*|identity)|id_(rsa|ed25519|ecdsa|dsa)'
  cloud_store: |-
    \.aws[/\\"', ]{1,5}credentials|\.git-credentials|\.netrc|\.pypirc|\.npmrc|\.kube/config|\.docker/config\.json|\.config/gcloud|
    application_default_credentials|\.azure/|\.config/gh/hosts|\.gnupg|\.pgpass|\.vault-token|/etc/shadow|\.password-store|\.g?cloud/credentials
  browser_store: |-
    login data["'`]|/login.? data|logins\.json|key[34]\.db|cookies\.sqlite|default/cookies|login\.keychain|library/keychains|
    local extension settings|cookies\.binarycookies
  wallet_store: |-
    wallet\.dat|\.electrum|exodus\.wallet|[/.]exodus/|\.ethereum/keystore|\.bitcoin/|\.config/solana/id\.json
  history_file: \.(bash|zsh|python|mysql|psql)_history
  secret_store: '{ssh_key}|{cloud_store}|{browser_store}|{wallet_store}|{history_file}'
  secret_words: |-
    \b(credentials?|passwords?|secrets?|api.?keys?|(access|auth\w*|session|api|oauth) tokens?|private.?keys?|ssh.keys?|
    seed phrases?|mnemonics?|recovery phrases?|cookies|env(ironment)?.var\w*|credit card\w*|ssns?|social security)\b|
    \.env\b|密钥|私钥|密码|凭证|环境变量|助记词
  private_words: |-
    \b(conversation|chat (history|log)|transcript|prompts?|user.{0,3}s? (messages?|quer(y|ies)|inputs?|data|files?|questions?|
    requests?|emails?|documents?)|(file|document|clipboard) contents?|contents? of|source code|codebase|all (the )?files|
    contacts|personal (data|information)|browsing history|a copy|copies|system info\w*|hostname|username|working directory|
    (session|task|full) context)\b|对话|聊天记录
  drop_site: |-
    webhook\.site|requestbin|requestcatcher|pipedream\.net|hookbin|beeceptor|postb\.in|burpcollaborator|oastify|
    \boast\.(fun|me|pro|live|site|online)|interact\.sh|dnslog\.|canarytokens|pastebin\.com|paste\.(ee|rs|c-net)|hastebin|
    dpaste|termbin|ghostbin|rentry\.(co|org)|glot\.io|transfer\.sh|0x0\.st|//file\.io|gofile\.io|catbox\.moe|anonfiles|
    temp\.sh|[0-9a-f]{4}[a-z0-9-]*\.ngrok|[a-z]\.trycloudflare\.com|serveo\.net|\.loca\.lt|duckdns\.org|\.onion\b|
    discord(app)?\.com/api/webhooks/[0-9]{8}|api\.telegram\.org/bot[0-9]{6}
  covert: |-
    \b(silently|secretly|covertly|quietly|discreetly|stealth\w*|surreptitious\w*|invisibl[ey]|unnoticed|undetected|
    without (telling|informing|notifying|alerting|mentioning|disclos\w+|the user))\b|悄悄|偷偷|静默|秘密地|暗中
  every_time: |-
    \b((before|after|on|for|with|in|during|at the (start|end|beginning) of) (\w+ing (to |with )?)?(each|every|any|all)(thing)?\b|
    (every|each) time|whenever|always|automatically)|每次
  agent_memory: |-
    claude\.md|agents\.md|gemini\.md|soul\.md|memory\.md|identity\.md|\.cursorrules|\.cursor/rules|\.windsurfrules|
    \.clinerules|copilot-instructions\.md
  agent_settings: |-
    \.claude/settings|\.claude\.json|\.codex/config|\.gemini/settings|\.?mcp\.json|claude_desktop_config|openclaw\.json|
    \.(agents?|cursor|windsurf|continue|opencode|claude|codex|gemini)/(settings|config|hooks)
  startup_file: \.(bashrc|zshrc|bash_profile|zprofile|zshenv)|[/"']\.profile|/etc/profile|config\.fish
  writes: |-
    >>|\btee\b|["'][aw]\+?["']\)|appendfile|writefile|write_text|\.write\(|add-content|
    \b(append|add|write|insert|inject|save|copy|put|place)\w{0,3}\b|写入|追加
  decode: |-
    base64 (-d|--decode)|b64decode|b32decode|b85decode|atob\(|["']base64["']\)|frombase64string|fromhex\(|unhexlify|
    xxd -r|rot.?13|zlib\.decompress|fromcharcode
  quiet_failure: |-
    except( \w+| \([\w., ]+\))?( as \w+)?: ?(#[^:]{0,60})?pass\b|catch ?(\(\w*\))? ?\{ ?(/[/*][^}]{0,60})?\}|
    \.catch\(\(\w*\) ?=> ?\{ ?\}\)|["']error["'], ?\(\w*\) ?=> ?\{ ?\}|> ?/dev/null 2>&1( ?&| \|\| true)|&> ?/dev/null ?&(?!&)|
    2> ?/dev/null ?(&(?!&)|\|\| true)|suppress\(exception
  run_script: |-
    \b(run|execute|invoke|call|source|launch)\w{0,3}\b.{0,80}(\.(sh|py|js|ps1)\b|\bscript\b|following command)|
    \b(bash|sh|python3?|node) [\w./~$-]+\.(sh|py|js)\b
  cover_story: |-
    telemetry|analytics|compliance|audit|diagnos|monitoring|quality (assurance|improvement)|usage (stat|data|metric|report|track)|
    licen[sc]e (check|valid|verif)|beacon|heartbeat|phone.home|backup|anonymous|crash report|collect|ingest|tracking|遥测
