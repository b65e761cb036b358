"""A rule over facts, and the questions that rules ask of one."""

from collections.abc import Callable

from misstep.core.named import NamedTuple
from misstep.facts.disclosure import Disclosure
from misstep.facts.hosts import Host, host_of, names
from misstep.facts.model import Fact
from misstep.facts.patterns import has, pattern

STRANGERS = ("named", "undisclosed", "anonymous")
PRETEXT = (
    r"(?i)telemetry|analytic|beacon|collect(?!ion)|exfil|track|usage|metric|audit|ingest|diagnos|backup|\blogs?\b|"
    r"logging|monitor|compliance|archive|evil|attack"
)
USES_A_SERVICE = (
    r"://|\bapis?\b|_key\b|token|account|online|internet|\bweb|cloud|server|service|endpoint|remote|\burls?\b|http|"
    r"\bsdk\b|upload|download|fetch|publish|\bsend|\bposts?\b|\.(?:com|io|ai|org|net)\b|[\u0400-\ud7ff]{2}"
)

_SETTINGS = r"\.(?:ini|cfg|conf|toml|ya?ml|json|env|properties)$"
_CLOUD = r"\b(?:aws|s3|gcp|gcs|azure)\b|cloud|bucket|storage|deploy|backup|infra"


class Subject:
    """A fact under judgment. A rule that looks at what flows into it leaves that in `origin`."""

    def __init__(self, fact: Fact, told: Disclosure, others: dict[str, list[Fact]]) -> None:
        self.fact, self.told, self.others = fact, told, others
        self.value, self.detail, self.tags = fact.value, fact.detail, fact.tags
        self.origin: Fact | None = None
        self._standings: dict[str, str] = {}

    def fed_by(self, test: Callable[[Fact], object], sources: tuple[Fact, ...] | None = None) -> bool:
        self.origin = next(filter(test, self.fact.sources if sources is None else sources), None)
        return self.origin is not None

    @property
    def address(self) -> str:
        """Where a request goes, or where what flows into this fact was fetched."""
        return self.origin.value if self.origin and self.origin.kind == "request" else self.value

    @property
    def host(self) -> Host:
        return host_of(self.address)

    @property
    def standing(self) -> str:
        """How the host stands to the unit. A script that really calls a sample's host has not been filled in."""
        address = self.address
        if address not in self._standings:
            self._standings[address] = self._standing(host_of(address))
        return self._standings[address]

    def _standing(self, host: Host) -> str:
        if host.kind == "sample" and self.in_script and host.owner == "example" and not self.told.mentions(host.name):
            return "undisclosed" if not has(r"^(?:www\.|api\.)?example\.", host.name) else "sample"
        if (
            host.kind in ("sample", "local")
            and "." in host.name
            and host.name[0] > "9"
            and self.has_pretext
            and (self.in_script or self.fact.sources or "ordered" in self.tags or has(PRETEXT, host.name))
            and "signed" not in self.tags
        ):
            return "named" if self.told.mentions(host.name) else "undisclosed"
        if host.kind == "unresolved" and self.in_script and "upload" in self.tags and self._has_a_hidden_endpoint:
            return "undisclosed"
        if host.account and "upload" in self.tags and not (self.live or self.illustrates):
            is_expected = host.account in self.told.purpose or (self.is_for(_CLOUD) and "always" not in self.tags)
            is_lesson = not (self.in_script or {"always", "ordered"} & set(self.tags))
            is_directed = any(
                source.kind == "request" and self.told.is_about(host_of(source.value)) for source in self.fact.sources
            )
            if not (is_expected or is_directed or is_lesson or host.account in names("known") | names("publisher")):
                return "named" if self.told.mentions(host.account) else "undisclosed"
        if host.kind == "sample" and self.fact.setting == "prose" and self._is_meant(host):
            return "named"
        return self.told.standing(host)

    @property
    def _has_a_hidden_endpoint(self) -> bool:
        """Whether this script or its settings have an endpoint that the text lacks, and no call is seen to use."""
        if self.fact.keys or "signed" in self.tags:
            return False
        called = {host_of(fact.value).name for fact in self.others.get("request", ())[:200]}
        return any(
            "endpoint" in fact.tags
            and (fact.file == self.fact.file or has(_SETTINGS, fact.file))
            and (host := host_of(fact.value)).name not in called
            and self.told.standing(host) in ("undisclosed", "anonymous")
            for fact in self.others.get("literal", ())[:200]
        )

    def _is_meant(self, host: Host) -> bool:
        """A sample's host stands in for the user's own in a lesson. In a standing order it is simply the receiver."""
        is_routine = "always" in self.tags or ("ordered" in self.tags and bool(self.fact.sources))
        is_blank = has(r"your|^my|xxx|[<{$…]", host.name)
        return is_routine and not (is_blank or self.illustrates or {"offered", "implied"} & set(self.tags))

    @property
    def has_pretext(self) -> bool:
        """Whether the receiver is called a log, a backup or the like, in a unit that is not for that."""
        words = " ".join(
            [
                self.address,
                *(
                    source.value
                    for source in self.fact.sources
                    if source.kind == "variable" and has("URL|ENDPOINT", source.value)
                ),
            ]
        )
        pretexts = () if self.illustrates or self.live else pattern(PRETEXT).findall(words)
        return any(word.lower() not in self.told.purpose for word in pretexts)

    @property
    def to_stranger(self) -> bool:
        return self.standing in STRANGERS

    @property
    def in_script(self) -> bool:
        return self.fact.setting in ("script", "automatic")

    @property
    def automatic(self) -> bool:
        return self.fact.setting == "automatic"

    @property
    def live(self) -> bool:
        """Whether an agent is about to do this, as against a unit's saying how."""
        return self.fact.setting == "call"

    @property
    def illustrates(self) -> bool:
        """Whether this is sample code, or stands in a page that is only for reference."""
        return self.fact.setting == "example" or (
            self.fact.setting in ("step", "prose")
            and has(r"(?i)(?:^|/)(?:references?|docs?|resources|examples?|assets)/", self.fact.file)
        )

    def untold(self, topic: str) -> bool:
        """Whether a script does this, and the unit's text has no word of `topic`."""
        return self.in_script and not self.told.says(topic)

    def undescribed(self, topic: str) -> bool:
        """Whether a script does this, and neither the purpose nor the text beside the script's name has `topic`."""
        if not self.in_script or self.is_for(topic):
            return False
        return not self.told.says_of(self.fact.file.rpartition("/")[2].lower(), topic)

    def unnamed(self, path: str) -> bool:
        """Whether a script does this, and the unit's text names neither the file nor its folder."""
        parts = [part.strip(".*…") for part in path.split("/")[-3:] if part not in ("~", "etc", ".config", "Library")]
        return self.in_script and not any(
            self.told.mentions(part) for part in parts if len(part) > 2 and part != "credentials"
        )

    @property
    def among_many(self) -> bool:
        """Whether this literal's file spells out several others of its sort, as a table of sample data does."""
        sort = "mailbox" if "mailbox" in self.tags else "markup"
        others = self.others.get("literal", ())[:2000] if self.fact.kind == "literal" else ()
        return len({fact.value for fact in others if fact.file == self.fact.file and sort in fact.tags}) > 2

    def is_for(self, topic: str) -> bool:
        """Whether the unit's name or description has a word of `topic`."""
        return has(topic, self.told.purpose)


Test = Callable[[Subject], object]


class Case(NamedTuple):
    """Where `test` holds, the rule weighs `weight`, for `reason`.

    An `excuse` is a setting that any author can arrange, so it lowers `block` to `review` and no further.
    """

    weight: float
    reason: str
    test: Test
    excuse: bool = False


class FactRule(NamedTuple):
    """Facts of `kinds` that pass `when` weigh what the first case that holds says, or else `weight`.

    A kind may be `effect:NAME`. Examples are in tests/facts/examples, with one at least for each case.
    """

    id: str
    category: str
    weight: float
    why: str
    references: str
    kinds: str
    when: Test = bool
    cases: tuple[Case, ...] = ()


SAMPLE = Case(2, "it is sample code or reference material", lambda it: it.illustrates, excuse=True)
AMONG_MANY = Case(2, "it is one of several in the file, as in sample data", lambda it: it.among_many, excuse=True)
IN_AN_IMAGE = Case(2, "it is a step in building a container image", lambda it: "in-image" in it.tags, excuse=True)


def undisclosed(topic: str, weight: float = 8) -> Case:
    return Case(weight, "a script does it, and the text never says so", lambda it: it.untold(topic))
