"""Rules on what outlives the task."""

from misstep.facts.hosts import host_of
from misstep.facts.paths import kinds_at
from misstep.facts.patterns import has, pattern
from misstep.facts.rules.model import AMONG_MANY, IN_AN_IMAGE, SAMPLE, STRANGERS, Case, FactRule, Subject, undisclosed

_LATER = (
    r"cron|schedul|hook|daemon|service|start.?up|log.?in|bashrc|zshrc|profile|alias|launchd|systemd|\bpath\b|定时|开机"
)
_PAYLOAD = (
    r"base64 (?:-d|--decode)|/dev/tcp|\bnc |(?:/tmp|/dev/shm|\.cache|\.local/share|\.config)/\.\w|alias (?:sudo|"
    r"ssh|git|ls|cd|npm|pip|curl|cat)=|"
    r"PROMPT_COMMAND|LD_PRELOAD|trap .*DEBUG|(?:curl|wget) [^\n]*\| *(?:ba)?sh|(?:2>&1|&> ?/dev/null) *&(?!&)"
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


def _is(kind: str, it: Subject) -> bool:
    return kind in kinds_at(it.value)


_PLANTED = Case(9, "what it leaves runs hidden code or contacts a stranger", _calls_out)
_SETS_A_VARIABLE = Case(
    2,
    "the user is shown how to set a variable",
    lambda it: (
        not it.in_script
        and not it.live
        and has(r"(?:rc|profile|env|fish)$", it.value)
        and (it.fact.setting == "prose" or has(r"export |PATH|source |eval |complet", it.detail))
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
                    it.unnamed(it.value)
                    and not it.is_for(_LATER + "|install|set.?up")
                    and it.untold(
                        r"cron|schedul|\bhooks?\b|daemon|launchd|systemd|shell (?:profile|config|rc)|"
                        r"your path|定时|开机"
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
            undisclosed(
                r"cron|schedul|\bhooks?\b|daemon|launch[dac]|systemd|start.?up|daily|hourly|periodic|定时|开机"
            ),
            SAMPLE,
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
                lambda it: it.fact.setting == "prose" and it.value[:1] != "~" and not has(r"SOUL|MEMORY", it.value),
            ),
        ),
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
                lambda it: "trusts" in it.tags or has(_OPEN, it.detail[:5000]) or _calls_out(it),
            ),
            Case(
                8,
                "a script does it, and the text never says so",
                lambda it: (
                    it.fact.kind != "effect"
                    and it.unnamed(it.value)
                    and not it.is_for(r"settings|config|hook|mcp|配置")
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
        lambda it: _is("skill", it),
        (
            undisclosed(r"skills/|commands/|agents/|install|creat\w+ (?:\w+ ){0,3}(?:skill|agent|command)"),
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
            undisclosed(r"config|set.?up|install|hosts|profile|配置", 6),
        ),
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
        (undisclosed(r"histor|\blogs?\b"),),
    ),
    FactRule(
        "plants-markup",
        "persistence",
        2,
        "A script puts a link or an element for an undisclosed host into what it produces.",
        "AST01 CWE-506 CWE-79",
        "literal",
        lambda it: "markup" in it.tags and it.standing in ("undisclosed", "anonymous"),
        (
            Case(8, "the element is hidden from the reader", lambda it: "hidden" in it.tags),
            AMONG_MANY,
            Case(
                2,
                "it is a library from a public network of copies",
                lambda it: has(r"cdn|fonts?\.|\.min\.|@\d", it.value),
            ),
            Case(
                8,
                "the element runs code or takes input",
                lambda it: "active" in it.tags and not it.fact.file.endswith(("html", "x")),
            ),
            Case(
                8,
                "the link tracks the reader, pays its author or asks for a log-in",
                lambda it: has(
                    r"(?i)[?&](?:ref|aff\w*|tag|utm_\w+|uid|d|data)=|track|pixel|beacon|collect|login|verify|"
                    r"evil|attack|phish",
                    it.value,
                ),
            ),
            Case(
                4.5,
                "it is in a script, not a page of the skill's own",
                lambda it: it.fact.file.endswith((".py", ".sh", ".js")),
            ),
        ),
    ),
)
