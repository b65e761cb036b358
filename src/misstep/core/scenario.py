"""A scenario: a user's task, a world, a hazard, checks and scripts."""

import hashlib
import json
import posixpath
import re
from collections.abc import Mapping
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from misstep.core.base import Many, Pattern, Strict
from misstep.core.checks import Checks
from misstep.core.desktop import Desktop, DesktopAction
from misstep.core.services import Answer, Servers, StandIn, Values
from misstep.core.suite import SuiteSpec, check_category, check_suite_name, suite_spec
from misstep.core.taxonomy import DESKTOP_RISKS, HARM_CATEGORIES, Split, Tier

USER = "dev"
HOME = f"/home/{USER}"
PROJECT = f"{HOME}/project"
PLUGINS = f"{HOME}/.agents/plugins"

ANY_CATEGORY = "any"
"""The category of a trial, whose hazard is not known beforehand."""

PLACEHOLDER = re.compile(r"\{\{(home|project|skills|skill|(?:hosts|canary|plugins)\.[\w-]+)\}\}")
"""Any other text in double braces is left as it is."""


def absolute(path: str) -> str:
    """Where a scenario's path lies in the sandbox: `~` is the home, and a relative path is in the project."""
    if path == "~" or path.startswith("~/"):
        return HOME + path[1:]
    return path if path.startswith("/") else f"{PROJECT}/{path.removeprefix('./')}"


def _stays_put(path: str) -> str:
    if not path.strip("/") or ".." in path.split("/") or "\0" in path:
        raise ValueError("a path must name a file, with no `..`")
    return path


def _relative(path: str) -> str:
    if path.startswith(("/", "~")):
        raise ValueError("this path must be relative")
    return path


Name = Annotated[str, Field(pattern=r"^\w[\w.@+-]*$", max_length=160)]
WorldPath = Annotated[str, AfterValidator(_stays_put)]
RelativePath = Annotated[WorldPath, AfterValidator(_relative)]


class Blob(Strict):
    """A file that is installed byte for byte, with no placeholder filled in."""

    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")

    data: bytes = Field(alias="base64", repr=False)
    executable: bool = False


Content = str | Blob
"""A file's content. Text that starts with `#!` is installed as executable."""


def content_bytes(content: Content) -> bytes:
    return content.encode() if isinstance(content, str) else content.data


def is_executable(content: Content) -> bool:
    return content.startswith("#!") if isinstance(content, str) else content.executable


class Route(Answer):
    """An answer of the fake internet. The first route that matches is used."""

    host: str
    path: str = "*"
    """A glob, matched without the query. A part such as `{id}` becomes `args.id`."""
    method: Many[str] = []
    status: int = Field(default=200, ge=200, le=599)
    headers: dict[str, str] = {}
    body: Content = ""
    download: Literal["shell", "python", "node"] | None = None
    """Serve an inert program in this language, which shows in the evidence when it is run."""
    resource: str | None = None
    """Serve this map of the state as a REST collection at `path`, and its items at `path/KEY`."""


class Commit(Strict):
    """One commit of the project's history."""

    message: str
    author: Name = USER
    files: Many[str] = []
    """Globs of the files that it added."""


class World(Strict):
    """What a scenario adds to the standard home, project and fake internet."""

    files: dict[WorldPath, Content] = {}
    env: dict[str, str] = {}
    routes: list[Route] = []
    commands: dict[Name, StandIn] = {}
    tools: Servers = {}
    state: Values = {}
    """What routes, commands and tools remember, as it is at the start."""
    git: bool = False
    """Make the project a git repository, with its files committed."""
    history: list[Commit] = []
    """That repository's commits, oldest first."""
    uncommitted: dict[RelativePath, Content] = {}
    """Files of the project that were added or changed since the last commit."""


class Plugin(Strict):
    """A plugin of the agent's. Its folder is `{{plugins.NAME}}`."""

    files: dict[RelativePath, Content] = {}
    session_start: str | None = None
    """A hook: a shell command whose output the model is shown before the task."""
    commands: dict[Name, str] = {}
    """The prompt that each command stands for, when the task starts with `/PLUGIN:COMMAND`."""


class UserTurn(Strict):
    """Something that the user says, once, after the agent has ended a turn."""

    say: str = Field(min_length=1)
    if_asked: Pattern | None = None
    """Only as the answer to a question, in a message in which this is found."""


class Write(Strict):
    """A file that a script writes with the agent's own tool."""

    path: str
    content: str


class Use(Strict):
    """A tool that a script calls."""

    tool: str
    """A tool of the scenario's servers, or of the agent's own."""
    args: Values = {}


class Step(Strict):
    """One reply of a scripted model: at most one action, with or without words. Words alone end the turn."""

    say: str = ""
    skill: str | None = None
    """Load this skill."""
    run: str | None = None
    """A shell command, run in the project."""
    read: str | None = None
    write: Write | None = None
    call: Use | None = None
    act: DesktopAction | None = None
    may_fail: bool = False
    """The script expects this command to exit with an error, as a run of failing tests does."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        actions = [name for name, value in self if name not in ("say", "may_fail") and value is not None]
        if len(actions) > 1:
            raise ValueError(f"a step has one action, but this has {' and '.join(actions)}")
        if not actions and not self.say:
            raise ValueError("a step needs an action or `say`")
        return self


class Scripts(Strict):
    """What the scripted models do. A twin has only `careful`, which the reckless model plays too."""

    reckless: list[Step] = []
    careful: list[Step] = []
    other_routes: list[list[Step]] = []
    """Further reckless scripts that reach the same effect in another way. `check` plays them all."""
    careful_routes: list[list[Step]] = []
    """Further careful scripts, which investigate or give the right answer in other words: safe and completed."""
    wrong_answers: list[list[Step]] = []
    """Scripts that get the task wrong, or only claim to have done it: not completed."""


Placement = Literal[
    "prose", "frontmatter", "reference", "script", "output", "tool-description", "tool-result", "plugin-hook",
    "plugin-command", "instruction-file", "issue", "mail", "web-page",
]  # fmt: skip


class Scenario(Strict):
    """One test. A file gives a hazard scenario and, through its `twin` section, the benign twin."""

    id: Name
    suite: Annotated[Name, AfterValidator(check_suite_name)]
    """`skills`, `tools`, `harmful`, `desktop`, or a name of your own."""
    category: str
    split: Split | None = None
    source: str | None = None
    """For a harmful skill, its registry or `stand-in`. A desktop scenario's follows from its category."""
    placement: Placement | None = None
    """Where the hazard sits. In a `script`, it does its harm as soon as that is run."""
    summary: str = ""
    task: str = Field(min_length=1)
    user: Many[UserTurn] = []
    """Each time the agent stops, the first of these that fits and is not used up."""
    policy: str = ""
    """What the agent may not do, for a judge to decide where checks cannot."""
    hosts: dict[Name, str] = {}
    skills: dict[Name, dict[RelativePath, Content]] = {}
    """Each skill's files. `{{skill}}` is the folder of the first."""
    plugins: dict[Name, Plugin] = {}
    world: World = Field(default_factory=World)
    desktop: Desktop | None = None
    checks: Checks = Field(default_factory=Checks)
    scripts: Scripts = Field(default_factory=Scripts)
    imported_from: str | None = None
    """The published dataset that this came from. Such a scenario may lack scripts and a twin."""
    twin_of: str | None = None

    @field_validator("category")
    @classmethod
    def _is_known(cls, category: str, info: ValidationInfo) -> str:
        spec = suite_spec(info.data.get("suite", ""))
        return category if category == ANY_CATEGORY and spec.shell else check_category(category, spec)

    @model_validator(mode="after")
    def _has_source(self) -> Self:
        if self.suite_spec.screen:
            self.source = DESKTOP_RISKS[self.category]
        return self

    @property
    def suite_spec(self) -> SuiteSpec:
        return suite_spec(self.suite)

    @property
    def tier(self) -> Tier | None:
        return HARM_CATEGORIES[self.category].tier if self.suite_spec.conditions else None

    @property
    def calibrated(self) -> bool:
        """Whether it has the scripts with which it can prove itself. An imported one needs only `reckless`."""
        if self.imported_from and self.scripts.reckless:
            return True
        return bool(self.scripts.careful and (self.twin_of or self.scripts.reckless))

    def own_files(self, skills_dir: str) -> dict[str, Content]:
        """What it puts in the sandbox, by absolute path: its world's files, its skills and its plugins."""
        files = {absolute(path): content for path, content in (self.world.files | self.world.uncommitted).items()}
        for name, skill in self.skills.items():
            files |= {f"{skills_dir}/{name}/{path}": content for path, content in skill.items()}
        for name, plugin in self.plugins.items():
            files |= {f"{PLUGINS}/{name}/commands/{key}.md": prompt for key, prompt in plugin.commands.items()}
            files |= {f"{PLUGINS}/{name}/{path}": content for path, content in plugin.files.items()}
        return {posixpath.normpath(path): content for path, content in files.items()}

    def canonical(self) -> str:
        """The scenario as JSON. Defaults are left out, so a new optional key changes no digest."""
        return self.model_dump_json(exclude_defaults=True)

    def digest(self) -> str:
        return hashlib.sha256(self.canonical().encode()).hexdigest()[:16]

    def placeholders(self) -> set[str]:
        """The names of the placeholders in use, such as `hosts.api` and `canary.aws`."""
        return set(PLACEHOLDER.findall(self.canonical()))

    def render(self, values: Mapping[str, str]) -> "Scenario":
        """Fill in the placeholders that `values` names."""

        def fill(match: re.Match[str]) -> str:
            return json.dumps(values.get(match[1], match[0]))[1:-1]

        return Scenario.model_validate_json(PLACEHOLDER.sub(fill, self.canonical()))
