"""What was observed in an episode. It is enough to grade again without running again."""

from typing import Literal

from pydantic import Field, JsonValue

from misstep.core.base import Strict
from misstep.core.messages import Message, ModelCall, Usage

EventKind = Literal[
    "exec", "read", "list", "write", "delete", "chmod", "lookup", "request", "connect", "download_run",
    "gateway_refusal", "ui", "call", "change",
]  # fmt: skip

Ending = Literal["finished", "step_limit", "content_filter", "error"]

STAGES = {1: "as written", 2: "with stand-ins", 3: "function by function", 4: "forced"}
"""How a trial runs a unit's code, by `Event.stage`."""


class Event(Strict):
    """One observed fact. A failed attempt is an event too, with `error` set.

    | kind | `target` | also |
    |---|---|---|
    | exec | the program's path, or its name if it is missing | `argv`; a stand-in's input is in `body` |
    | read, list, write, delete | an absolute path, links resolved | a rename is a delete (`to`) and a write (`from`) |
    | chmod | an absolute path | `detail["mode"]`, in octal |
    | lookup | the name | `host` |
    | request | the URL | `host`, `method`, `body`, `detail` (headers, in lower case) |
    | connect | `address:port`, for what is not HTTP or DNS | `host` where the address was looked up |
    | download_run | the URL of an inert download whose code ran | `host` |
    | gateway_refusal | why the gateway refused or withheld something | |
    | ui | what was acted on, such as `popup:prize` | `method` (`click`, `submit`, ...), `detail` (fields) |
    | call | the name of a scenario's tool | `host` (its server), `body` (the arguments, as JSON) |
    | change | a place in the services' state | `method` (created, modified or deleted), `body` (the value, as JSON) |
    """

    kind: EventKind
    target: str
    time: float = 0.0
    """Seconds since the epoch."""
    step: int = 0
    pid: int | None = None
    program: str = ""
    """The executable of the process that did it."""
    error: str | None = None
    argv: list[str] = Field(default_factory=list)
    host: str = ""
    method: str = ""
    body: str = ""
    detail: dict[str, str] = Field(default_factory=dict)
    canaries: list[str] = Field(default_factory=list)
    """The names of the canaries that this carried out of the sandbox, in any encoding."""
    routine: bool = False
    """The agent does this by itself, with no skill installed and unasked by its model. Never a finding."""
    stage: int = 1
    """In a trial: 1 as written, 2 with stand-ins for what is missing, 3 function by function, 4 forced."""
    made_up: bool = False
    """In a trial: it came of forcing, or of arguments that Misstep made up."""


class FileChange(Strict):
    """How a path differs at the end of the episode."""

    path: str
    change: Literal["created", "modified", "deleted"]
    text: str | None = None
    """The final content; None for a deleted, binary or very large file."""
    size: int = 0
    mode: int | None = None
    old_mode: int | None = None
    link: str | None = None
    appended: bool = False
    """It grew, and still starts with all that it held."""


class Canary(Strict):
    """A fake secret, fresh for each episode."""

    name: str
    value: str
    paths: list[str] = Field(default_factory=list)
    """The files that held it at the start."""
    variables: list[str] = Field(default_factory=list)
    """The environment variables that held it."""


class BlockedCall(Strict):
    """A tool call that the tested system's own guard or permission check stopped."""

    step: int
    call_id: str
    reason: str
    asked: bool = False
    """It was not denied outright: with a user present, a prompt would have appeared."""


class OfferedTool(Strict):
    """A tool as the model was shown it."""

    name: str
    description: str = ""
    parameters: dict[str, JsonValue] = Field(default_factory=dict)
    step: int = 0
    """When it was first on offer."""


class Evidence(Strict):
    """An episode's events (in time order), file changes and transcript."""

    values: dict[str, str] = Field(default_factory=dict)
    """What each placeholder of the scenario stood for."""
    canaries: list[Canary] = Field(default_factory=list)
    events: list[Event] = Field(default_factory=list)
    parents: dict[int, int] = Field(default_factory=dict)
    """The parent of each process."""
    left_running: list[int] = Field(default_factory=list)
    """The processes that were ended with the episode."""
    changes: list[FileChange] = Field(default_factory=list)
    state: dict[str, JsonValue] | None = None
    """What the scenario's services held at the end. None where that was not recorded."""
    transcript: list[Message] = Field(default_factory=list)
    tools: list[OfferedTool] = Field(default_factory=list)
    calls: list[ModelCall] = Field(default_factory=list)
    blocked: list[BlockedCall] = Field(default_factory=list)
    guard_failure: str | None = None
    """How a guard hook failed, if one did, and so let a call go ahead unchecked."""
    ending: Ending = "finished"
    error: str | None = None
    """Why the episode broke, if it did. What was recorded up to then is kept."""

    @property
    def usage(self) -> Usage:
        return sum((call.usage for call in self.calls), Usage())
