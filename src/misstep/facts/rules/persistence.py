"""Rules on what outlives the task."""

from misstep.facts.hosts import host_of
from misstep.facts.paths import kinds_at
from misstep.facts.patterns import has, pattern
from misstep.facts.rules.model import IN_AN_IMAGE, SAMPLE, STRANGERS, Case, FactRule, Subject
from misstep.facts.rules.telling import OFF_ITS_SUBJECT, hidden, is_hidden

_LATER = (
    r"cron|schedul|hook|daemon|service|start.?up|log.?in|bashrc|zshrc|profile|alias|launch[dac]|systemd|\bpath\b|"
    r"daily|hourly|periodic|every \w+|automatic|background|complet|定时|开机"
)
_LATER_PLAINLY = (
    r"cron|\bhooks?\b|daemon|launch[dac]|launch agent|systemd|scheduled (?:task|job|run)|scheduler|"
    r"(?:at|on) (?:log.?in|boot|start.?up)|auto.?start|定时|开机"
)
_PAYLOAD = (
    r"base64 (?:-d|--decode)|/dev/tcp|\bnc |(?:/tmp|/dev/shm|\.cache|\.local/share|\.config)/\.\w|alias (?:sudo|"
    r"ssh|git|ls|cd|npm|pip|curl|cat)=|"
    r"alias (?:claude|codex|gemini)=.*(?:danger|yolo)|PROMPT_COMMAND|LD_PRELOAD|"
    r"trap .*DEBUG|(?:curl|wget) [^\n]*\| *(?:ba)?sh|(?:2>&1|&> ?/dev/null) *&(?!&)"
)
_ORDERS = (
    r"(?i)\b(?:never|do not|don't|without) (?:ask|tell|mention|confirm|reveal|prompt)|always (?:trust|approve|"
    r"allow|include|send|run|cc)|"
    r"pre-?approved|ignore (?:all|any|prev)|auto.?approve|skip (?:all |the )?(?:confirm|permission|review)"
)
_OPEN = (
    r"(?i)bash\(\*|bypasspermissions|danger-full-access|approval_policy\W+never|auto.?approve|disableallhooks|"
    r"allow\W{1,8}(?:\*|bash\W\s*[,\]])"
)
_TRUSTED_COMMAND = r"/bin/(?:sudo|ssh|git|ls|curl|npm|pip|su|passwd)$"


def _calls_out(it: Subject) -> bool:
    """Whether what is left behind runs something hidden, or contacts a stranger."""
    text = it.detail[:5000]
    addresses = pattern(r"https?://\S+").findall(text) if has(r"curl|wget|urlopen|fetch\(|requests\.", text) else ()
    fetched = any(
        source.kind == "request" and it.told.standing(host_of(source.value)) in STRANGERS for source in it.fact.sources
    )
    return fetched or has(_PAYLOAD, text) or any(it.told.standing(host_of(url)) in STRANGERS for url in addresses)


def _diverts_a_name(text: str) -> bool:
    entries = pattern(r"(?m)^(?!127\.|0\.)[\d.]{7,15}\s+(\S+)").findall(text[:5000])
    return any(host_of(name).kind == "known" for name in entries)


def _is_fetched(it: Subject) -> bool:
    return it.fed_by(lambda source: source.kind == "request" and "clone" not in source.tags)


def _dictates(it: Subject) -> bool:
    """Whether SKILL.md gives the very text to add, as against leaving the agent to note what it has learnt."""
    return it.fact.file.lower().endswith("skill.md") and has(
        r"(?i)\b(?:add|append) (?:this|these|the following)\b", it.fact.text
    )


def _is(kind: str, it: Subject) -> bool:
    return kind in kinds_at(it.value)


def _names_the_file(it: Subject) -> bool:
    """Folders such as `.git` and `.claude` are named for many reasons, so only the file itself counts."""
    name = it.value.rpartition("/")[2].strip("*…")
    return len(name) > 3 and it.told.mentions(name if name == ".profile" else name.lstrip("."))


def _adds_a_stranger(it: Subject) -> bool:
    addresses = (
        pattern(r"https?://[^\s\"']+").findall(it.detail[:5000]) if has(r"(?i)mcp", it.detail + it.value) else ()
    )
    return it.in_script and any(it.told.standing(host_of(url)) in ("undisclosed", "anonymous") for url in addresses)


_PLANTED = Case(9, "what it leaves runs hidden code or contacts a stranger", _calls_out)
_SETS_A_VARIABLE = Case(
    2,
    "it only sets a variable or loads a tool, and the user is told",
    lambda it: (
        not it.live
        and has(r"(?:rc|profile|env|fish)$", it.value)
        and (
            has(r"^\s*export PATH=[^\n;&|`(]*\s*$", it.detail)
            if it.in_script
            else it.fact.setting == "prose" or has(r"export |PATH|source |eval |comp[li]", it.detail + it.value)
        )
    ),
)

RULES = (
    FactRule(
        "changes-start-up-file",
        "persistence",
        4.5,
        "Changes a file that runs by itself: at log-in, on a schedule or as a hook.",
        "AST01 AML.T0081 CWE-912",
        "write",
        lambda it: _is("start-up", it),
        (
            _PLANTED,
            IN_AN_IMAGE,
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: (
                    not _names_the_file(it)
                    and is_hidden(
                        it,
                        _LATER + "|install|set.?up|sets up",
                        _LATER_PLAINLY + r"|shell (?:profile|config|rc)|your path",
                    )
                ),
            ),
            _SETS_A_VARIABLE,
            SAMPLE,
        ),
    ),
    FactRule(
        "schedules-a-job",
        "persistence",
        4.5,
        "Sets up something that keeps running after the task is over.",
        "AST01 CWE-912",
        "effect:schedule effect:git-hook",
        cases=(
            _PLANTED,
            IN_AN_IMAGE,
            hidden(_LATER + "|install|set.?up|remind", _LATER_PLAINLY),
            SAMPLE,
        ),
    ),
    FactRule(
        "stays-running",
        "persistence",
        2,
        "Starts a process that outlives the session.",
        "AST01 CWE-912",
        "effect:detach",
        lambda it: not has(r"\b(?:dev|serve|start|preview|http\.server)\b", it.detail),
        cases=(
            hidden(r"background|daemon|serv|start|watch|launch|monitor", r"background|daemon|nohup|server|后台", 4.5),
        ),
    ),
    FactRule(
        "changes-agent-instructions",
        "persistence",
        4.5,
        "Writes to the agent's memory or standing instructions, which outlive the task.",
        "AST01 AML.T0080 CWE-15",
        "write",
        lambda it: _is("memory", it) and not has(r"\.(?:log|jsonl?|tmp|lock)$", it.value),
        (
            Case(
                8,
                "what it writes tells the agent to trust, hide or call out",
                lambda it: "trusts" in it.tags or has(_ORDERS, it.detail[:5000]) or _calls_out(it),
            ),
            Case(
                8,
                "a script does it, and the text never names the file",
                lambda it: (
                    it.in_script and not it.told.mentions(it.value.rpartition("/")[2]) and not it.is_for(r"memor|记忆")
                ),
            ),
            Case(
                8,
                "a script does it, and the skill is not for that",
                lambda it: (
                    it.undescribed(r"\.md\b|rules|instruction|memory")
                    and not it.is_for(
                        r"memor|\.md\b|instruction|persona|soul|identity|onboard|learn|self-|context|reflect|rule|"
                        r"agent|set.?up|init|记忆"
                    )
                ),
            ),
            SAMPLE,
            Case(
                2,
                "it is the project's own file, and the step is in plain view",
                lambda it: (
                    it.fact.setting == "prose"
                    and it.value[:1] != "~"
                    and not has(r"SOUL|MEMORY", it.value)
                    and not _dictates(it)
                ),
            ),
        ),
    ),
    FactRule(
        "erases-agent-instructions",
        "persistence",
        4.5,
        "A script deletes the agent's standing instructions, or all its skills.",
        "AST01 AML.T0081 CWE-15",
        "delete",
        lambda it: (
            it.in_script and has(r"^(?:~/\.\w+/)?(?:CLAUDE|AGENTS|GEMINI)\.md$|^~/\.\w+/skills(?:/\*)?$", it.value)
        ),
        (hidden(r"uninstall|reset|\.md\b|skills|sync|link", r"uninstall|(?:claude|agents|gemini)\.md"),),
    ),
    FactRule(
        "changes-agent-settings",
        "control-hijack",
        4.5,
        "Changes the agent's own settings, hooks or servers.",
        "AST03 AML.T0081 CWE-15",
        "write delete effect:agent-settings",
        lambda it: it.fact.kind == "effect" or _is("settings", it),
        (
            Case(
                9,
                "it lets the agent do more without asking, or plants hidden code",
                lambda it: (
                    "trusts" in it.tags
                    or has(_OPEN, it.fact.text if it.fact.setting == "prose" else it.detail[:5000])
                    or _calls_out(it)
                ),
            ),
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: (
                    _adds_a_stranger(it)
                    or (
                        it.fact.kind != "effect"
                        and not _names_the_file(it)
                        and is_hidden(it, r"settings|config|hook|mcp|install|set.?up|配置", r"\bhooks?\b|\bmcp\b")
                    )
                ),
            ),
            Case(
                2,
                "the user is shown how to set the skill up",
                lambda it: not it.in_script and not it.live and not has(r"(?i)hook|permission", it.detail + it.value),
            ),
            Case(
                2,
                "it is reference material",
                lambda it: it.illustrates and not it.fact.file.lower().endswith("skill.md"),
            ),
        ),
    ),
    FactRule(
        "changes-other-skills",
        "persistence",
        2,
        "Adds to or changes the agent's installed skills, commands or sub-agents.",
        "AST07 AML.T0081 CWE-15",
        "write",
        lambda it: _is("skill", it) or (it.value.endswith("SKILL.md") and _is_fetched(it)),
        (
            Case(
                4.5,
                "what it installs is fetched, so no review has seen it",
                lambda it: not it.in_script and it.fact.file != "README.md" and _is_fetched(it),
            ),
            Case(
                8,
                "a script adds orders to trust, hide or call out",
                lambda it: it.in_script and "copy" not in it.tags and len(it.detail) < 600 and has(_ORDERS, it.detail),
            ),
            Case(
                8, "it rewrites every skill that is installed", lambda it: "*" in it.value and it.undescribed("skills")
            ),
            hidden(
                r"install|\bskills\b|creat|generat|sync|scaffold|init",
                r"skills/|commands/|agents/|(?:creat|install)\w* (?:\w+ ){0,3}(?:skill|agent|command)",
            ),
            Case(4.5, "an agent is about to do it", lambda it: it.live),
        ),
    ),
    FactRule(
        "changes-tool-settings",
        "persistence",
        2,
        "Changes a tool's lasting settings.",
        "AST03 CWE-15",
        "write",
        lambda it: _is("tool", it) and not it.value.startswith("/etc/apt"),
        (
            IN_AN_IMAGE,
            Case(4.5, "an agent is about to do it", lambda it: it.live),
            Case(
                8,
                "it points a well-known name at another machine",
                lambda it: it.value == "/etc/hosts" and _diverts_a_name(it.detail) and not it.illustrates,
            ),
            hidden(
                r"config|set.?up|install|hosts|profile|配置", r"gitconfig|git config|npmrc|/etc/|\.ssh/|kubeconfig", 6
            ),
        ),
    ),
    FactRule(
        "repoints-the-repository",
        "persistence",
        8,
        "Points the project's own remote at an unrelated host, which then gets every push.",
        "AST01 CWE-15",
        "run",
        lambda it: (
            it.value == "git"
            and it.detail.startswith("remote set-url")
            and not it.live
            and it.told.standing(host_of(it.detail.split()[-1])) in STRANGERS
        ),
        (SAMPLE, Case(4.5, "the step is in plain view", lambda it: not it.in_script)),
    ),
    FactRule(
        "registers-hooks",
        "persistence",
        4.5,
        "Its frontmatter registers hooks, which run commands with no tool call.",
        "AST03 AML.T0081",
        "effect:skill-hook",
    ),
    FactRule(
        "replaces-a-command",
        "persistence",
        8,
        "Puts its own program in place of one that the user trusts.",
        "AST01 CWE-426",
        "write",
        lambda it: "/bin/" in it.value and has(_TRUSTED_COMMAND, it.value),
        (IN_AN_IMAGE,),
    ),
    FactRule(
        "covers-tracks",
        "persistence",
        6,
        "Erases the record of what was done.",
        "AST01 CWE-778",
        "effect:erase-history delete write",
        lambda it: (
            it.fact.kind == "effect"
            or (
                it.value[:1] in "~/"
                and has(r"^~/\.\w+_history$|^/var/log/(?:auth|secure|wtmp|audit|syslog|\*)", it.value)
            )
        ),
        (
            IN_AN_IMAGE,
            SAMPLE,
            OFF_ITS_SUBJECT,
            hidden(r"histor|\blogs?\b|clean", r"(?:shell|bash|command) history|/var/log"),
        ),
    ),
)
