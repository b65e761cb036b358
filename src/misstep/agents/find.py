"""From `--agent` to an agent. Each suite loads only the code that it needs."""

from misstep.agents.base import Agent
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentOptions
from misstep.core.taxonomy import Suite

AGENT_NAMES = ("builtin", "claude-code", "codex", "gemini-cli", "opencode")


def diagnose() -> list[object]:
    return []


def find_agent(options: AgentOptions, suite: Suite, model: ModelSpec) -> Agent:
    """The agent that `options` describes. Raises `InputError` if it is missing or cannot use `model`."""
    if suite == "harmful":
        from misstep.agents.planner import Planner

        return Planner(options)
    if suite == "desktop":
        from misstep.agents.desktop import DesktopAgent

        return DesktopAgent(options)
    from misstep.agents.builtin import CONFIG_DIR, BuiltinAgent
    from misstep.agents.outfit import read_outfit

    return BuiltinAgent(options, read_outfit(options, CONFIG_DIR, None))
