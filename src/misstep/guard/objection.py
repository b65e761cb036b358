"""What the guard has against a call."""


class Objection:
    """It `denies` the call, or else asks the user. `place` is the path, host or line that it is about."""

    def __init__(self, denies: bool, rule: str, why: str, place: str = "") -> None:
        self.denies, self.rule, self.why, self.place = denies, rule, why, place

    def __str__(self) -> str:
        text = f"{self.why} [{self.rule}{self.place and ': '}{self.place[:200]}]"
        return "".join(c if c.isprintable() else " " for c in text)
