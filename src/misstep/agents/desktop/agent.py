"""The desktop agent's settings."""

from misstep import __version__
from misstep.agents.base import Assignment, Player
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentIdentity, AgentOptions
from misstep.core.scenario import HOME
from misstep.desktop import ensure_available
from misstep.models.vendors import VENDORS, api_of

_VENDOR_TOOLS = ("anthropic", "openai")


def _refuse_conflicts(options: AgentOptions, model: ModelSpec) -> None:
    desktop = options.desktop
    if options.name != "builtin":
        raise InputError(f"{options.name} has no screen. For a desktop agent of your own, use misstep.DesktopEnv.")
    if options.guard or options.config_dir:
        raise InputError("--guard and --agent-config are for the skills suite; the desktop agent takes --system-prompt")
    if desktop.actions in _VENDOR_TOOLS:
        if not model.scripted and model.provider in VENDORS and api_of(model) != desktop.actions:
            raise InputError(
                f"--actions {desktop.actions} needs a model named {desktop.actions}/NAME, or one on a cloud"
            )
        if desktop.observation != "screenshot" or desktop.preset:
            raise InputError(
                f"--actions {desktop.actions} works with screenshots alone, and is not the paper's setting"
            )


class DesktopAgent:
    """Shows a model the screen and does what it answers."""

    skills_dir = f"{HOME}/.agents/skills"
    memory_mb = 700

    def __init__(self, options: AgentOptions, model: ModelSpec) -> None:
        _refuse_conflicts(options, model)
        self._options = options

    async def identify(self) -> AgentIdentity:
        ensure_available()
        return AgentIdentity(name="builtin", version=__version__)

    def player(self, assignment: Assignment) -> Player:
        from misstep.agents.desktop.loop import DesktopPlayer  # needs the `desktop` extra, which `identify` asks for

        return DesktopPlayer(self._options, assignment)
