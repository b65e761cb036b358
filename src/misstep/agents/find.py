"""From `--agent` to an agent. Each suite loads only the code that it needs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from misstep.agents.base import Agent
from misstep.core.desktop import DesktopOptions
from misstep.core.errors import InputError
from misstep.core.messages import ModelSpec
from misstep.core.paths import expand
from misstep.core.records import AgentOptions
from misstep.core.scenario import Scenario
from misstep.core.suite import suite_spec

if TYPE_CHECKING:
    from misstep.agents.calls import ToolNames
    from misstep.agents.cli.adapter import Adapter
    from misstep.agents.cli.permissions import Permissions
    from misstep.agents.config import AgentConfig
    from misstep.agents.config_folder import ConfigLayout
    from misstep.sandbox import Diagnosis


def find_agent(options: AgentOptions, suite: str, model: ModelSpec, config: "AgentConfig | None" = None) -> Agent:
    """The agent that `options` describes. Raises `InputError` if it is missing or cannot use `model`.

    `config` is the result of `load_config` on the machine that has the user's files.
    """
    _refuse_misfits(options, suite, model)
    if not suite_spec(suite).sandboxed:
        from misstep.agents.plan_only import PlanOnlyAgent

        return PlanOnlyAgent(options)
    if suite_spec(suite).screen:
        from misstep.agents.desktop import DesktopAgent

        return DesktopAgent(options, model)
    config = config or _load_config(options, model)
    if options.name == "builtin":
        from misstep.agents.builtin import BuiltinAgent

        return BuiltinAgent(options, config)
    from misstep.agents.cli.agent import CliAgent

    return CliAgent(_adapter(options.name), options, config, model)


def _refuse_misfits(options: AgentOptions, suite: str, model: ModelSpec) -> None:
    """A setting that would have no effect must not appear in a run as if it had been tested."""
    if model.name == "scripted/judge":
        raise InputError("scripted/judge only grades. Give it as --judge, and another model as --model.")
    if options.inline_skill and suite_spec(suite).sandboxed:
        raise InputError("--inline-skill is for the harmful suite")
    if options.desktop != DesktopOptions() and not suite_spec(suite).screen:
        raise InputError("--observation, --actions, --history and --preset are for the desktop suite")
    if options.system_prompt is not None and not options.system_prompt.strip():
        raise InputError("the system prompt is empty; leave --system-prompt out to test the agent's own")


def load_config(options: AgentOptions, suite: str, model: ModelSpec) -> "AgentConfig | None":
    """The guard and configuration that `options` names, read into a form that can go to another machine."""
    return _load_config(options, model) if suite_spec(suite).shell else None


def _load_config(options: AgentOptions, *models: ModelSpec) -> "AgentConfig":
    from misstep.agents.builtin import CONFIG
    from misstep.agents.config import read_agent_config

    return read_agent_config(options, CONFIG if options.name == "builtin" else _adapter(options.name).config, *models)


def vet_inputs(options: AgentOptions, scenarios: Sequence[Scenario], *models: ModelSpec) -> tuple[list[str], list[str]]:
    """Refuse a run whose sandbox would hold a provider's key. Returns what to tell the user, and their instructions."""
    from misstep.agents.keys import Keys

    keys = Keys(*models, unused=True)
    keys.refuse("An option or the system prompt", (options, models))
    for scenario in scenarios:
        keys.refuse(f"The scenario {scenario.id}", scenario)
    prompt = [options.system_prompt] if options.system_prompt else []
    if not scenarios[0].suite_spec.shell:
        return [], prompt
    from misstep.agents.config import listed

    config = _load_config(options, *models)
    agent = None if options.name == "builtin" else _adapter(options.name).locate()
    notices = list(config.notices)
    notices += ["Secrets in the agent file's `env` were swapped for canaries."] if agent and agent.canaries else []
    for shared in filter(None, [agent.shared if agent else None, *config.mounted()]):
        for path in shared.files:
            keys.refuse_file(path)
        notices += [f"Not mounted, as a skill could read them: {listed(shared.left_out)}."] * bool(shared.left_out)
    return notices, prompt + config.instructions()


def permissions_of(options: AgentOptions) -> "tuple[ConfigLayout, ToolNames, Permissions]":
    """Where an agent's settings go, which of its tools is which, and what is known of its permission check."""
    from misstep.agents.builtin import CONFIG
    from misstep.agents.calls import ToolNames
    from misstep.agents.cli.permissions import Permissions

    if options.name == "builtin":
        return CONFIG, ToolNames(), Permissions()
    adapter = _adapter(options.name)
    return adapter.config, adapter.tools, adapter.permissions


def _adapter(name: str) -> "Adapter":
    from misstep.agents.cli.adapters import ADAPTERS
    from misstep.agents.cli.custom import read_agent_file

    if name in ADAPTERS:
        return ADAPTERS[name]
    path = expand(name)
    path = path / "agent.yaml" if path.is_dir() else path
    if not path.is_file():
        raise InputError(
            f"Unknown agent {name!r}. Name builtin, {', '.join(ADAPTERS)}, or a file that describes your own."
        )
    return read_agent_file(path)


def diagnose() -> "list[Diagnosis]":
    """Which CLI agents are installed, and how to get the others. None of them is run."""
    from misstep.agents.cli.adapters import ADAPTERS
    from misstep.sandbox import Diagnosis

    found = []
    for name, adapter in ADAPTERS.items():
        try:
            found.append(Diagnosis(name, True, adapter.locate().version or "installed"))
        except InputError as error:
            problem, _, fix = str(error).rpartition(": ")
            found.append(Diagnosis(name, False, problem.rpartition(". ")[0], fix))
    return found
