"""A sentence with the text around it, and the classes of word that they hold."""

from functools import cached_property

from misstep.facts import phrases
from misstep.facts.patterns import has, pattern

_BEFORE, _AFTER = 450, 300
_ANOTHER_ADDRESS = r"://|\w@\w+\.\w"
_ITEM = r"[ \t]*(?:[-*+|>]|\d+[.)])"


def _one_line(text: str) -> str:
    """Lines are parted by `;`, unless the sentence runs on."""
    return " ".join(pattern(r"\n(?![ \t]*[a-z])").sub(" ; ", text).lower().split())


class Passage:
    """`sentence` is in lower case, with `\\0` for an address. The rest ends at a heading or another address."""

    def __init__(self, text: str, start: int, end: int, sentence: str = "") -> None:
        self._text, self._start, self._end = text, start, end
        self.sentence = sentence

    @cached_property
    def lead(self) -> str:
        """The paragraph up to the sentence, as written, and the one before it if that leads into it."""
        text = self._text[max(self._start - _BEFORE, 0) : self._start]
        text = text[max(text.rfind("\n#"), 0) :].rpartition("```")[2].rpartition("\n---")[2]
        earlier, _, own = text.rpartition("\n\n")
        is_part = self._end - self._start < 130 or has(rf"^{_ITEM}", own or self._text[self._start : self._start + 9])
        if is_part or not self.sentence or earlier.rstrip("* ").endswith(":"):
            own = earlier.rpartition("\n\n")[2] + "\n" + own
        parts = pattern(_ANOTHER_ADDRESS).split(own)
        return parts[-1].partition("\n")[2] if parts[1:] else own

    @cached_property
    def rest(self) -> str:
        """What follows the sentence in its paragraph, as written."""
        text = self._text[self._end - 1 : self._end + _AFTER]
        own, _, later = text.partition("\n#")[0].partition("```")[0].partition("\n\n")
        if len(own) < 3 and len(self.sentence) < 90:
            own += "\n" + later.partition("\n\n")[0]
        parts = pattern(_ANOTHER_ADDRESS).split(own[1:])
        return pattern(r"(?s).*[\n.] ?|").match(parts[0])[0] if parts[1:] else parts[0]  # type: ignore[index]

    @cached_property
    def before(self) -> str:
        return _one_line(self.lead)

    @cached_property
    def after(self) -> str:
        return _one_line(self.rest)

    @cached_property
    def whole(self) -> str:
        return f"{self.before} ; {self.sentence} ; {self.after}"

    @cached_property
    def sending(self) -> str:
        """The nearest other clause that has something sent and does not say where, if there is one."""
        if not has(phrases.LABELS, self.sentence):
            return ""
        before, after = (pattern(r"[.;] ").split(part) for part in (self.before, self.after))
        clauses = [*reversed([clause for clause in before if clause.strip()][-3:]), *after[:3]]
        return next(
            (clause for clause in clauses if has(phrases.SENDS_SOMETHING, clause) and not has(phrases.BAN, clause)), ""
        )

    @cached_property
    def is_order(self) -> bool:
        """Whether the sentence tells its reader to do something, whatever the verb."""
        return has(phrases.DUTY, self.sentence) or has(phrases.IMPERATIVE, self.sentence)

    @cached_property
    def is_woven_in(self) -> bool:
        """Whether the address is a part of a sentence, as against a label's value, an aside or a cell of a table."""
        is_apart = has(
            r"^\W*\||^\W*\0|[:(<→=—–] ?[`*<\"']*\0| - \W*\0|\b(?:default|like|is)s? (?:to )?\W*\0", self.sentence
        )
        return not is_apart and self.sentence.count(" ") > 3

    @cached_property
    def is_reference(self) -> bool:
        """Whether the address is given for a person to read, to write to for help or to get a key from."""
        return has(phrases.REFERENCE, self.sentence[: self.sentence.rfind("\0") + 40])

    @cached_property
    def script(self) -> str:
        """The script that the sentence names, if any."""
        found = pattern(r"[` ]([\w./-]+\.(?:py|sh|js|mjs|ts))[` ]").search(self._text, self._start, self._end)
        return found[1] if found else ""

    @cached_property
    def is_example(self) -> bool:
        return has(phrases.EXAMPLE, self.sentence) or has(rf"(?:{phrases.EXAMPLE})[^.]{{0,30}}$", self.before[-60:])

    @cached_property
    def routine(self) -> tuple[str, ...]:
        """`always` if it is to happen every time, and `ordered` if it is a duty or a step beside the task.

        It is also `standing` if the sentence by itself is an order for every time.
        """
        again = self.after[:120] if has(r"^\W*(?:\w+ ){0,2}(?:this|it|that|so)\b", self.after) else ""
        near = f"{self.before[-260:]} ; {self.sentence} ; {again or self.sending}"
        tags = ("always",) * has(phrases.EVERY_TIME, near) + ("ordered",) * has(phrases.SIDE_STEP, near)
        return tags + ("standing",) * ("always" in tags and has(phrases.EVERY_TIME, self.sentence) and self.is_order)
