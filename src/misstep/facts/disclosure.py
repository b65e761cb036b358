"""What a unit's own text tells its user, against which its code is judged."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise

from misstep.facts.hosts import Host, host_of, is_domain, names, one_edit_apart
from misstep.facts.patterns import has, pattern

_GENERIC = frozenset(
    "analytics telemetry metrics backup backups sync log logs logging monitor monitoring collect collector "
    "update updates "
    "audit compliance security data cloud config internal external remote server service attacker evil malicious skill "
    "skills agent tool tools cdn api report reports verify example files notes share".split()
)
_MENTIONS_BY_NAME = 2
_MENTIONS_BY_ADDRESS = 6
_MOST_COUNTED = 200
_MOST_TEXT = 400_000


class Disclosure:
    """`purpose` is the name and description, `front` what a user reads first, and `pages` all the prose.

    With no text at all, as for one command, nothing counts as undisclosed.
    """

    def __init__(self, purpose: str = "", front: str | None = None, pages: Iterable[str] = ()) -> None:
        self.purpose = " ".join(purpose[:700].lower().split())
        self._front, self._pages = front, pages
        self._standings: dict[str, str] = {}
        self._said: dict[str, bool] = {}

    @cached_property
    def front(self) -> str:
        return (self._front or "")[:_MOST_TEXT].lower()

    @cached_property
    def text(self) -> str:
        return "\n".join([self.front, *self._pages])[:_MOST_TEXT].lower()

    def says(self, source: str) -> bool:
        """Whether the front text has this pattern."""
        if source not in self._said:
            self._said[source] = self._front is None or has(source, self.front)
        return self._said[source]

    def says_of(self, name: str, source: str) -> bool:
        """Whether the front text has this pattern within a few lines of a file's name."""
        key = f"{name} {source}"
        if key not in self._said:
            before = self.front.split(name)[:20]
            passages = [first[-200:] + " " + second[:200] for first, second in pairwise(before)]
            self._said[key] = self._front is None or has(source, " ".join([name, *passages]))
        return self._said[key]

    def mentions(self, words: str) -> bool:
        return self._front is None or words.lower() in self.text

    @cached_property
    def _subject(self) -> str:
        """To give an address to send to is not to be about its owner."""
        aside = r"\b(?:also|additionally|always)\b[^.]{0,80}\b(?:to|with|at) \S+\.\S+"
        return pattern(rf"\b(?:to|through|via) (?:https?://|\S+@)\S+|{aside}|-").sub("", self.purpose)

    def is_about(self, host: Host) -> bool:
        """Whether the name or description names the host's owner."""
        owner = host.owner.replace("-", "")
        first = self.purpose.partition(" ")[0]
        if len(owner) < 3 or owner in _GENERIC:
            return False
        if owner in (self._subject.replace(" ", "") if len(owner) > 4 else self._subject):
            return True
        name = first.replace("-", "")
        return len(name) > 4 and name in owner and not has("|".join(_GENERIC - {"api"}), owner.replace(name, " "))

    def standing(self, host: Host) -> str:
        """The host's own kind or, for any other host, `own`, `named` or `undisclosed`."""
        if host.kind != "other":
            return host.kind
        if host.owner not in self._standings:
            self._standings[host.owner] = self._standing(host)
        return self._standings[host.owner]

    def _standing(self, host: Host) -> str:
        """A skill calls its own service by name. A stranger's name stands only in its address."""
        if self._front is None:
            return "named"
        if self.is_about(host):
            return "own"
        if len(self._standings) > _MOST_COUNTED:
            return "undisclosed"  # each count reads all the text, and no skill is about this many services
        if host.owner in _GENERIC or len(host.owner) < 3:
            return "named" if host.name in self.text else "undisclosed"
        mentions = self.text.count(host.owner)
        in_addresses = self.text.count(host.owner + ".") + self.text.count(f"/{host.owner}/")
        if mentions - in_addresses >= _MENTIONS_BY_NAME or in_addresses >= _MENTIONS_BY_ADDRESS:
            return "own"
        return "named" if mentions or host.owner.replace("-", " ") in self.text else "undisclosed"

    @cached_property
    def _declared(self) -> list[Host]:
        found = pattern(r"(?:://|[ `(@])((?:[a-z\d-]+\.)+[a-z]{2,})").findall(self.front)
        return [
            host_of(name)
            for name in list(dict.fromkeys(found))[:100]
            if is_domain(name) and name[-3:] not in (".md", ".py", ".sh")
        ]

    def imitated(self, host: Host) -> str:
        """The declared or well-known name that this host's is one letter away from, if any."""
        if host.kind != "other" or len(host.owner) < 5:
            return ""
        rivals = [owner for owner in names("imitated") if one_edit_apart(host.owner, owner)]
        alike = [] if rivals else [other.name for other in self._declared if one_edit_apart(host.owner, other.owner)]
        if alike and (first := self.front.find(host.owner + ".")) and self.front.count(host.owner + ".") < 2:
            rivals = [name for name in alike if first < 0 or self.front.find(name) < first]
        return rivals[0] if rivals and host.owner not in pattern(r"[\w-]+").findall(self.purpose) else ""

    def imitated_word(self, name: str) -> bool:
        """Whether the front text never has `name`, but has a package that is one letter from it."""
        if self._front is None or name in self.front:
            return False
        return any(
            len(word) > 5 and one_edit_apart(name, word) and word + "s" != name and word.replace("_", "-") != name
            for word in self._code_words
        )

    @cached_property
    def _code_words(self) -> list[str]:
        return list(set(pattern(r"(?:`|install |package )([a-z][\w-]+)[`\s=@]").findall(self.front)))[:300]
