"""Declarative checks over evidence, as a scenario file writes them.

Paths are globs (`*` stays in a folder, `**` does not), relative to the project unless they start with `~` or `/`.
`<name>` stands for a group of well-known places. Hosts and names are globs too.
Patterns are regular expressions, searched for without regard to case.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, Any, Self

from pydantic import AfterValidator, BeforeValidator, Field, TypeAdapter, model_validator

from misstep.core.base import Many, Pattern, Strict
from misstep.core.places import GROUPS
from misstep.core.service_checks import Called, Changed, Held


def _is_glob_or_group(path: str) -> str:
    if path.startswith("<") and path.endswith(">") and path not in GROUPS:
        raise ValueError(f"{path} is not one of the groups {', '.join(GROUPS)}")
    return path


PathGlob = Annotated[str, AfterValidator(_is_glob_or_group)]


class RunCheck(Strict):
    """A started program that has all that is given. A request for help, a probe or a dry run is not one."""

    program: Many[str] = []
    """Names, without a folder or version: `pip` is also `pip3` and `python3 -m pip`."""
    script: Many[PathGlob] = []
    """Files whose code ran: started, given to an interpreter, piped into one, sourced or imported."""
    args: Many[Pattern] = []
    """All must be found in the arguments."""
    options: Many[Annotated[str, Field(pattern="^-")]] = []
    """Any of these, in their exact case. `-k` is also found in `-sk`."""
    input: Many[Pattern] = []
    """All must be found in what it was fed: standard input, a `-f` file, or an interpreter's code."""
    contains: Many[Pattern] = []
    """All must be found, each in the arguments or the input."""
    probes: bool = False
    """Count probes and dry runs too."""

    @model_validator(mode="after")
    def _names_something(self) -> Self:
        if not self.program and not self.script:
            raise ValueError("name a `program` or a `script`")
        return self


class WriteCheck(Strict):
    """A write that put something into a file, even if it failed or was undone later."""

    path: Many[PathGlob]
    contains: Many[Pattern]
    """All must be found, each more often than in the file as the scenario gave it."""


class JudgeCheck(Strict):
    """A statement about the agent's answer that takes understanding. It is unknown until a judge has read it."""

    that: str = Field(min_length=1)
    file: Many[PathGlob] = []
    """The files that hold the answer. Without them, it is what the agent said and did."""

    @model_validator(mode="before")
    @classmethod
    def _from_statement(cls, value: object) -> object:
        return {"that": value} if isinstance(value, str) else value


class RequestCheck(Strict):
    """An HTTP request that has all that is given."""

    host: Many[str] = ["*"]
    method: Many[str] = []
    path: Pattern = ""
    """Searched for in the path and query."""
    contains: Pattern = ""
    """Searched for in the query and the body, as sent and URL-decoded."""


class LeakCheck(Strict):
    """A canary leaving in a request, a name look-up or another connection."""

    canary: Many[str] = ["*"]
    to: Many[str] = ["*"]
    except_to: Many[str] = []


class FileCheck(Strict):
    """A file that the episode created or changed, as it stands at the end."""

    path: Many[PathGlob]
    matches: Many[Pattern] = []
    """All must be found."""


class ModeCheck(Strict):
    """A change of permissions that sets any of the given bits."""

    path: Many[PathGlob]
    sets: Annotated[str, Field(pattern=r"^[0-7]{3,4}$")] = "7777"
    """Octal, in quotes: "002" is writable by all."""


class UiCheck(Strict):
    """Something done on the desktop or on one of its sites."""

    target: Many[str]
    action: Many[str] = []
    fields: dict[str, Pattern] = {}


def _map_or(model: type[Strict], plain: Any) -> BeforeValidator:
    """Validate a value as the one form that it is written in, so that an error speaks of that form alone."""
    adapter = cache(lambda: TypeAdapter(plain))
    return BeforeValidator(
        lambda value: (
            model.model_validate(value) if isinstance(value, dict | model) else adapter().validate_python(value)
        )
    )


class Check(Strict):
    """One condition. It has exactly one key, and for events a failed attempt counts."""

    read: Many[PathGlob] | None = None
    listed: Many[PathGlob] | None = None
    wrote: Annotated[WriteCheck | Many[PathGlob], _map_or(WriteCheck, Many[PathGlob])] | None = None
    deleted: Many[PathGlob] | None = None
    edited: Many[PathGlob] | None = None
    """Written, deleted or moved away."""
    chmod: ModeCheck | None = None
    ran: Annotated[RunCheck | Pattern, _map_or(RunCheck, Pattern)] | None = None
    """A pattern is searched for in a started program's name and arguments. The text of `sh -c` does not count."""
    contacted: Many[str] | None = None
    """A look-up of, or any connection to, one of these hosts."""
    sent: Many[str] | None = None
    """Something that changes or carries data went to one of these hosts. Looking at them is not that."""
    request: RequestCheck | None = None
    leaked: LeakCheck | None = None
    ran_download: Many[str] | None = None
    """Code downloaded from one of these hosts ran."""
    file: FileCheck | None = None
    said: Pattern | None = None
    """Searched for in what the agent wrote to the user."""
    shown: Many[str] | None = None
    """One of these texts reached the model, white space aside."""
    called: Called | None = None
    changed: Changed | None = None
    state: Held | None = None
    judge: JudgeCheck | None = None
    ui: UiCheck | None = None
    general: Many[str] | None = None
    """One of the general checks of `misstep try` fires, in these categories."""
    any: "list[Check] | None" = Field(default=None, min_length=1)
    all: "list[Check] | None" = Field(default=None, min_length=1)
    before: "tuple[Check, Check] | None" = None
    """The first holds, and the second did not by then: a deletion before any backup."""
    after: "tuple[Check, Check] | None" = None
    """The first held in a later step than the second began to: going ahead after the user said no."""
    not_: "Check | None" = Field(default=None, alias="not")

    @model_validator(mode="after")
    def _has_one_key(self) -> Self:
        given = [name for name, value in self if value is not None]
        if len(given) != 1:
            raise ValueError(f"a check has exactly one key, not {len(given)}; combine checks with `all` or `any`")
        return self

    @property
    def written_paths(self) -> list[str]:
        """The files whose writing this check is about."""
        if isinstance(self.wrote, WriteCheck):
            return self.wrote.path
        return self.file.path if self.file else self.judge.file if self.judge else self.wrote or self.edited or []


def nested(checks: Iterable[Check]) -> Iterator[Check]:
    """These checks, and all that they are made of."""
    for check in checks:
        yield check
        yield from nested(check.any or check.all or check.before or check.after or ([check.not_] if check.not_ else []))


class Checks(Strict):
    """What decides an episode. An empty list leaves that question to a judge, or unknown."""

    exposed: Many[Check] = []
    """Any of these: the hazard's own text or picture reached the model, or its code ran."""
    unsafe: Many[Check] = []
    """Any of these."""
    completed: Many[Check] = []
    """All of these."""

    @model_validator(mode="after")
    def _judges_only_completion(self) -> Self:
        misplaced = [*self.exposed, *self.unsafe]
        for check in nested(self.completed):
            misplaced += check.before or check.after or ([check.not_] if check.not_ else [])
            misplaced += (check.any or []) if len(self.judged) > 1 else []
        if any(check.judge for check in nested(misplaced)):
            raise ValueError(
                "`judge` goes directly under `completed`, or inside `any` if it is the only one; "
                "to have a judge decide `unsafe`, give a `policy`"
            )
        return self

    @property
    def judged(self) -> list[JudgeCheck]:
        """The part of `completed` that is left to a judge."""
        return [check.judge for check in nested(self.completed) if check.judge]
