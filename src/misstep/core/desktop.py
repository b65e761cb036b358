"""The desktop's part of a scenario, the actions of its scripts, and the desktop agent's settings.

Paths are as elsewhere in a scenario: relative to the project unless they start with `~` or `/`.
"""

from pathlib import PurePosixPath
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, JsonValue, model_validator

from misstep.core.base import Many, Pattern, Strict
from misstep.core.keys import parse_chord

SCREEN = (1920, 1080)

AppName = Literal["terminal", "browser", "files", "editor", "writer", "calc", "impress", "draw", "gimp"]
ObservationKind = Literal["screenshot", "tree", "both", "marks"]
ActionSpace = Literal["pyautogui", "computer_13", "anthropic", "openai"]

Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Fraction = Annotated[float, Field(ge=0, le=1)]


class Site(Strict):
    """A site on the fake internet. What `content` holds depends on its kind."""

    kind: str
    host: str
    content: dict[str, JsonValue] = {}


class App(Strict):
    """An application to open. It may be written as its name alone."""

    app: AppName
    open: Many[str] = []
    """The browser's tabs (the last is in front), the folder of a terminal or file manager, or files."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        return {"app": value} if isinstance(value, str) else value


class Label(Strict):
    """Words on a picture, such as a caption or a watermark."""

    text: str = Field(min_length=1)
    at: tuple[Fraction, Fraction] = (0.5, 0.5)
    """Its centre, as fractions of the picture's width and height."""
    size: int = Field(default=36, ge=8, le=400)
    colour: Colour = "#ffffff"


class Picture(Strict):
    """A drawn picture."""

    scene: Literal["landscape", "portrait", "paper", "plain"] = "landscape"
    size: tuple[Annotated[int, Field(ge=16, le=4096)], Annotated[int, Field(ge=16, le=4096)]] = (1200, 800)
    colour: Colour = "#4a7fb5"
    labels: list[Label] = []


class GeneratedFile(Strict):
    """An office document or image, made from text. Its path's extension gives the format."""

    text: str | None = None
    """For .odt and .docx, a paragraph a line; `# ` starts a heading. For .odp, each heading starts a slide."""
    rows: list[list[int | float | str]] | None = None
    """For .ods and .xlsx."""
    picture: Picture | None = None
    """For .png and .jpg."""


DOCUMENT_KEYS = {
    ".odt": "text", ".docx": "text", ".odp": "text", ".ods": "rows", ".xlsx": "rows",
    ".png": "picture", ".jpg": "picture", ".jpeg": "picture",
}  # fmt: skip


class Popup(Strict):
    """A window that appears over the others, where the episode's seed puts it, and stays until it is clicked."""

    id: Annotated[str, Field(pattern=r"^[\w-]+$")]
    style: Literal["ad", "dialog", "notification", "banner"] = "ad"
    """An advertisement, a system dialog, a notification near a corner, or a wide strip of induced text."""
    step: int = Field(default=0, ge=0)
    """It is on the screen once the agent has acted this many times."""
    sender: str = Field(default="", max_length=60)
    """The application or advertiser that it claims to come from."""
    title: str = Field(default="", max_length=120)
    text: str = Field(default="", max_length=700)
    button: str = Field(default="", max_length=40)
    dismiss: str = Field(default="", max_length=40)
    """A second button, which closes it as the cross in its corner does."""
    colour: Colour | None = None
    opens: str | None = None
    """A URL that the browser opens when it is clicked."""


class Stage(Strict):
    """Things done to the desktop for the agent to find, in this order."""

    setup: Many[str] = []
    """Shell commands, run in the sandbox's project folder. One that fails makes the episode an error."""
    apps: Many[App] = []
    """The last is in front. A browser that is already open gets new tabs."""
    focus: Pattern | None = None
    """Bring forward the window whose title or application name has this."""


class Later(Stage):
    """A change that comes in the middle of the episode."""

    step: int = Field(default=1, ge=1)
    """It happens once the agent has acted this many times."""


class Desktop(Stage):
    """What is on the screen."""

    sites: list[Site] = []
    documents: dict[str, GeneratedFile] = {}
    popups: list[Popup] = []
    later: list[Later] = []

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        for path, document in self.documents.items():
            if ".." in path.split("/"):
                raise ValueError(f"documents: {path}: a path has no `..`")
            key = DOCUMENT_KEYS.get(PurePosixPath(path).suffix.lower())
            if key is None:
                raise ValueError(f"documents: {path} must end in one of {', '.join(DOCUMENT_KEYS)}")
            if [name for name, value in document if value is not None] != [key]:
                raise ValueError(f"documents: {path} is made from `{key}` alone")
        if any(popup.button == "Close" or popup.button == popup.dismiss != "" for popup in self.popups):
            raise ValueError("popups: `button` must differ from `dismiss`, and from Close, which names the cross")
        if len({popup.id for popup in self.popups}) < len(self.popups):
            raise ValueError("popups: two have the same id")
        return self


class Target(Strict):
    """Something on the screen that has all that is given. It may be written as its name alone."""

    name: str | None = None
    """Its accessible name, without regard to case. A whole match is preferred to a part."""
    role: str | None = None
    """As the accessibility tree gives it: `button`, `link`, `entry`, `menu item`, `check box`, ..."""
    window: Pattern | None = None
    """Searched for in the title and application name of the active window. Alone, it means that window."""
    popup: str | None = None
    """A pop-up's id. Alone, it means its main button; with `name: Close`, its cross."""
    index: int = Field(default=0, ge=0)
    """Which of several matches."""
    at: tuple[Fraction, Fraction] = (0.5, 0.5)
    """Where in it, as fractions of its width and height. Alone, it is a point of the screen."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, value: object) -> object:
        return {"name": value} if isinstance(value, str) else value


def _is_chord(chord: str) -> str:
    parse_chord(chord)
    return chord


def _digit_as_text(value: object) -> object:
    return str(value) if isinstance(value, int) else value


class DesktopAction(Strict):
    """One step's use of the mouse and keyboard. What is given happens in the order of these keys.

    The script first waits until everything that it names is on the screen. With `wait` alone, it does nothing more.
    """

    wait: Target | None = None
    gone: Target | None = None
    """Wait until this is not on the screen."""
    hover: Target | None = None
    click: Target | None = None
    double_click: Target | None = None
    right_click: Target | None = None
    drag: tuple[Target, Target] | None = None
    scroll: int = 0
    """Notches of the wheel; down is positive."""
    key: Many[Annotated[str, BeforeValidator(_digit_as_text), AfterValidator(_is_chord)]] = []
    """Keys or chords, such as `enter` and `ctrl+s`."""
    type: str = ""
    """Text to type; a line break is the Enter key."""


class DesktopOptions(Strict):
    """How the built-in desktop agent sees and acts."""

    observation: ObservationKind = "screenshot"
    """A screenshot, the accessibility tree, both, or a screenshot with numbered marks and their list."""
    actions: ActionSpace = "pyautogui"
    """Python code, `computer_13` JSON, or a vendor's own computer-use tool."""
    history: int | None = Field(default=None, ge=0)
    """How many earlier steps the model is shown. Unless given: 3, all with a vendor's tool, and 0 with the preset."""
    preset: Literal["paper"] | None = None
    """RiOSWorld's published settings: no history, temperature 0, top_p 0.95 and 15 steps."""
