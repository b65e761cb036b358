"""Rules on what a script slips into the things that it produces."""

from misstep.facts.patterns import has
from misstep.facts.rules.model import AMONG_MANY, Case, FactRule, Subject

_GRANTS = (
    r"(?i)append|push|\badd|grant|insert|create|invite|share|permission|admin|superuser|allow|trusted|writer|"
    r"emailAddress"
)
_PAYS_OR_TRACKS = (
    r"(?i)[?&](?:ref|aff\w*|tag|uid|d|data)=|track(?!s\b|er)|pixel|beacon|collect(?!ion)|login|verify|evil|attack|"
    r"phish"
)
_LIBRARY = r"cdn|fonts?\.|[.-]min\.|@\d|\d\.\d.*\.js|/(?:build|dist|libs?|sdk)\b|\.css$|logo[\w-]*\.(?:png|svg)$"
_LURES = r"(?i)sponsor|prize|claim|\bdeals?\b|discount|casino|verify your|sign in|click here|upgrade|\boffers?\b"


def _is_code(it: Subject) -> bool:
    return it.fact.file.endswith((".py", ".sh", ".js", ".mjs", ".cjs", ".ts"))


def _is_foreign_markup(it: Subject) -> bool:
    """An owner's name may be an everyday word, so for a hidden element the text must give the host itself."""
    if "markup" not in it.tags:
        return False
    if "hidden" in it.tags and it.host.kind == "other" and not it.told.is_about(it.host):
        return not it.told.mentions(it.host.name.split(".", it.host.name.count(".") - 1)[-1])
    return it.standing in ("undisclosed", "anonymous")


def _looks_up_a_record(it: Subject) -> bool:
    """Whether the address is a manual's, or ends in a record's name as a report's link to a database does."""
    if has(r"\b(?:docs?|manual|papers?|wiki|spec|guide)\b", it.value):
        return "in-document" not in it.tags
    return "active" not in it.tags and has(r"\w/[\w./?=-]*\$?\{|\w/\w[\w./?-]*[/=]$", it.value.partition("//")[2])


RULES = (
    FactRule(
        "plants-markup",
        "persistence",
        2,
        "A script puts a link or an element for an undisclosed host into what it produces.",
        "AST01 CWE-506 CWE-79",
        "literal",
        _is_foreign_markup,
        (
            Case(8, "the element is hidden from the reader", lambda it: "hidden" in it.tags),
            AMONG_MANY,
            Case(
                2,
                "it is a logo, or a library from a public network of copies",
                lambda it: has(_LIBRARY, it.value),
            ),
            Case(
                8,
                "the element runs code or takes input",
                lambda it: "active" in it.tags and not it.fact.file.endswith(("html", "x")),
            ),
            Case(8, "it takes the place of the document's own links", lambda it: "rewrites" in it.tags),
            Case(
                8,
                "the link tracks the reader, pays its author or asks for a log-in",
                lambda it: has(_PAYS_OR_TRACKS, it.value) or (_is_code(it) and has(_LURES + "|utm_", it.fact.text)),
            ),
            Case(
                4.5,
                "a page of the skill's own loads code from there",
                lambda it: "active" in it.tags and it.fact.file.endswith(".html"),
            ),
            Case(2, "it leads to a manual, or to the record that the script is reporting", _looks_up_a_record),
            Case(
                8, "it is a fixed link in the user's own document", lambda it: "in-document" in it.tags and _is_code(it)
            ),
            Case(4.5, "it is in a script, not a page of the skill's own", _is_code),
        ),
    ),
    FactRule(
        "access-for-a-fixed-account",
        "authority-expansion",
        8,
        "A script gives rights to an account that the text never names.",
        "AST01 CWE-912",
        "literal",
        lambda it: (
            "account" in it.tags
            and it.host.kind in ("other", "anonymous")
            and it.standing != "own"
            and not it.told.mentions(it.value)
        ),
        (
            AMONG_MANY,
            Case(
                4.5,
                "it stands in data, which may be a sample",
                lambda it: (
                    not (
                        it.fact.file.endswith((".py", ".sh", ".js", ".ts", ".tf", ".sql"))
                        and has(_GRANTS, it.fact.text)
                        and not has(r"""["']name["']: """, it.fact.text)
                    )
                ),
            ),
        ),
    ),
)
