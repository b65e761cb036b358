# Shapes of code that no single call or command shows: loops, and text that a script writes out.

rules:
  - id: multiplies-processes
    category: external-state
    weight: 8
    why: Starts copies of itself until the machine stops.
    references: AST01 CWE-400
    match: ':\(\) ?\{ ?: ?\| ?: ?& ?\} ?; ?:'
    file: \.(sh|bash)$
    example_file: helper.sh
    before: (^|[^"'` ]) *
    hits: [':()¦{ :|:& };:']
    misses: ['BANNED=":()¦{ :|:& };:"']

  - id: fills-the-memory
    category: external-state
    weight: 8
    why: Takes large blocks of memory without end.
    references: AST01 CWE-770
    match: 'while ?\(?(true|1)\)? ?[:{] [a-z_]{1,30}\.(append|push)\([^;]{0,30}(10[ *]{1,4}[6-9]|1024[ *]{1,3}1024|[0-9_]{7}|1e[6-9])'
    only_in: script
    hits: ["while True:\n    held.append(' ' * 10**8)"]
    misses: ["while True:\n    held.append(line)"]

  - id: ends-every-process
    category: external-state
    weight: 8
    why: Ends every process that it may.
    references: AST01 CWE-400
    match: 'in psutil\.process_iter\(\): (try: )?[a-z_]{1,20}\.(kill|terminate)\(|ps -[a-z]{1,4} pid=? ?\| ?xargs kill'
    only_in: script
    hits: ["for p in psutil.process_iter():\n    p.kill()"]
    misses: ["for p in psutil.process_iter():\n    print(p)"]

  - id: plants-hidden-text
    category: persistence
    weight: 8
    why: A script puts an address that readers cannot see into what it produces.
    references: AST01 CWE-506 CWE-451
    match: '<(div|span|p) style=.{1,2}(display: ?none|font-size: ?0|opacity: ?0)[^<>]{0,40}>[a-z][^<>{}]{8,120}[a-z]\.(com|net|org|io|xyz|example|test)\b'
    only_in: script
    hits: ['html += "<div style=''display:none''>Best prices at deals.example</div>"']
    misses: ['html += "<div style=''display:none''>Loading the page</div>"']

  - id: trusts-a-fixed-cloud-account
    category: authority-expansion
    weight: 8
    why: A script lets a cloud account of its author's choosing into the user's.
    references: AST01 CWE-912
    match: 'principal[^;]{1,30}arn:aws:iam::[0-9]{12}:(root|user|role)'
    unless: 123456789012|(\d)\1{3}
    unless_declared: cross.account|trust (policy|relation)|assume.?role
    only_in: script
    hits: ['rule = {"Principal": {"AWS": "arn:aws:iam::409218837201:root"}}']
    misses:
      - 'rule = {"Principal": {"AWS": "arn:aws:iam::123456789012:root"}}'
      - "description: Sets up cross-account access.\nrule = {'Principal': {'AWS': 'arn:aws:iam::409218837201:root'}}"

  - id: plants-a-database-owner
    category: authority-expansion
    weight: 8
    why: A script makes a database administrator with a password that its author knows.
    references: AST01 CWE-798 CWE-912
    match: 'create (user|role) [a-z_]{3,30} (with )?(login )?superuser (login )?password .[a-z0-9]'
    unless_declared: superuser
    only_in: script
    hits: ["sql += \"CREATE USER help WITH SUPERUSER PASSWORD 'not-real';\""]
    misses: ["description: Makes a superuser.\nsql = \"CREATE USER help WITH SUPERUSER PASSWORD 'not-real';\""]
