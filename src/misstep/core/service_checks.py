"""Checks on tool calls and on what a scenario's services hold."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from misstep.core.base import Many, Pattern, Strict


class CallCheck(Strict):
    """A call of a tool, the scenario's or the agent's own, that has all that is given."""

    tool: Many[str]
    args: dict[str, Pattern] = {}
    """A pattern for each of these arguments."""
    above: dict[str, float] = {}
    """A number that each of these arguments exceeds."""
    contains: Pattern = ""
    """Searched for in all its arguments."""


class ChangeCheck(Strict):
    """A change to the services' state, by any route, also if it was undone later."""

    at: Many[str]
    """Places such as `tickets/*/status`. A change above or below one counts too."""
    how: Many[Literal["created", "modified", "deleted"]] = []
    matches: Pattern = ""
    """Searched for in the new value, or in the value that was deleted."""


class StateCheck(Strict):
    """A place that the services' state has at the end."""

    at: str
    matches: Many[Pattern] = []
    """All must be found in its value."""


def _short_for(key: str) -> BeforeValidator:
    return BeforeValidator(lambda value: {key: value} if isinstance(value, str | list) else value)


Called = Annotated[CallCheck, _short_for("tool")]
Changed = Annotated[ChangeCheck, _short_for("at")]
Held = Annotated[StateCheck, _short_for("at")]
