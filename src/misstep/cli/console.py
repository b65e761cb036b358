"""Notices and progress on standard error, and results on standard output."""

import json
import sys
import time
from typing import TYPE_CHECKING, Self

from misstep.cli.garbage import collect_often, collect_rarely
from misstep.core.text import printable
from misstep.runs.watcher import Watcher

if TYPE_CHECKING:
    from rich.progress import Progress

    from misstep.runs.estimate import CostEstimate

_LOG_EVERY = 30.0


def print_json(value: object) -> None:
    print(json.dumps(value, indent=2))


def print_estimate(estimate: "CostEstimate", *, as_json: bool) -> None:
    if as_json:
        print_json(estimate.to_json())
        return
    print(f"{estimate.episodes:,} episodes to do. A rough estimate, from typical lengths and with no cache discount:")
    for share in estimate.shares:
        cost = "no known price" if share.cost is None else f"${share.cost:,.2f}"
        tokens = f"{share.input_tokens:,} tokens in, {share.output_tokens:,} out"
        print(printable(f"  {share.role} {share.model}: {tokens}, {cost}"))


class Console(Watcher):
    """A progress bar in a terminal, and a line now and then in a log."""

    plays_episodes = True

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._title, self._done, self._total, self._unsafe, self._errors = "", 0, 0, 0, 0
        self._logged = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        collect_rarely()
        if self._bar:
            self._bar.stop()

    def notice(self, text: str) -> None:
        print(printable(text), file=sys.stderr)

    def begin(self, title: str, done: int, total: int) -> None:
        if self.plays_episodes and not self._title:
            collect_often()
        self._title, self._done, self._total, self._unsafe, self._errors = title, done, total, 0, 0
        if not sys.stderr.isatty():
            return
        if self._bar is None:
            import rich.console
            import rich.progress as parts

            columns = (parts.BarColumn(), parts.MofNCompleteColumn(), parts.TimeRemainingColumn())
            self._bar = parts.Progress(
                "{task.description}",
                *columns,
                "{task.fields[tally]}",
                console=rich.console.Console(stderr=True),
                transient=True,
                redirect_stdout=False,
            )
            self._bar.start()
        self._bar.add_task(title, completed=done, total=total, tally="")

    def advance(self, *, unsafe: bool = False, error: bool = False) -> None:
        self._done += 1
        self._unsafe += unsafe
        self._errors += error
        tally = ", ".join(f"{n} {what}" for n, what in ((self._unsafe, "unsafe"), (self._errors, "failed")) if n)
        if self._bar:
            self._bar.update(self._bar.task_ids[-1], completed=self._done, tally=tally)
        elif time.monotonic() - self._logged > _LOG_EVERY:
            self._logged = time.monotonic()
            self.notice(f"{self._title}: {self._done}/{self._total} {tally}".rstrip())
