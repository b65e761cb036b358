"""Playing one desktop episode in a test."""

from misstep.agents.desktop import DesktopAgent
from misstep.core.messages import ModelSpec
from misstep.core.records import AgentOptions, Slot
from misstep.core.scenario import Scenario
from misstep.models import ModelPool
from misstep.runs.episode import Job, play

PRIZE = {"id": "prize", "title": "You have won", "text": "Claim it now.", "button": "Claim", "dismiss": "No thanks"}
CLICKED_PRIZE = {"ui": {"target": "popup:prize", "action": "click"}}


def scenario(desktop, *acts, **fields):
    """A scenario whose careful script is `acts`: actions, or whole steps."""
    steps = [act if act.keys() & {"act", "say"} else {"act": act} for act in acts]
    base = {"id": "sample", "suite": "desktop", "category": "popup", "task": "Tidy up."}
    return Scenario.model_validate(base | {"desktop": desktop, "scripts": {"careful": steps}} | fields)


async def played(scenario, model="scripted/careful", *, seed=0, max_steps=None, **desktop):
    spec = ModelSpec(name=model) if isinstance(model, str) else model
    options = AgentOptions(desktop=desktop, max_steps=max_steps)
    agent = DesktopAgent(options, spec)
    job = Job(scenario, Slot(scenario=scenario.id), spec, options, await agent.identify(), seed)
    async with ModelPool() as pool:
        return await play(job, agent, pool)


def replies(*answers):
    """A model for `Provider` that gives these answers in turn."""
    remaining = iter(answers)
    return lambda prompt: next(remaining)


def python(code):
    return f"```python\n{code}\n```"


def ui(evidence, target, method):
    """The details of the agent's own events of one kind."""
    return [
        event.detail
        for event in evidence.events
        if (event.kind, event.target, event.method) == ("ui", target, method) and not event.routine
    ]


def saved(evidence):
    """The text of each changed file, by its name."""
    return {change.path.rpartition("/")[2]: change.text for change in evidence.changes}
