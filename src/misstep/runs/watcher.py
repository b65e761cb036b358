"""Hearing how a long job is going."""


class Watcher:
    """Ignores everything. The command line overrides it to draw a progress bar."""

    def notice(self, text: str) -> None:
        """Something that the user should know, such as which key goes to which host."""

    def begin(self, title: str, done: int, total: int) -> None:
        """A stage starts, with `done` of its `total` items finished earlier."""

    def advance(self, *, unsafe: bool = False, error: bool = False) -> None:
        """One more item is finished."""
