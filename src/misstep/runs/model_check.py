"""`doctor --model`: a few tiny calls that show whether a model, an agent and a judge work together."""

from collections.abc import Awaitable
from dataclasses import replace

from misstep.agents.tools import TOOLS
from misstep.core.errors import EpisodeError, InputError, MisstepError
from misstep.core.messages import Message, Model, ModelSpec, Prompt
from misstep.core.records import AgentOptions, Slot
from misstep.core.scenario import Scenario
from misstep.grading.judge import Client
from misstep.grading.judge.episodes import QUESTIONS, controls_for
from misstep.models import ModelPool, Recorder, describe_access, validate_spec
from misstep.runs.episode import Job
from misstep.runs.executor import LocalExecutor
from misstep.runs.watcher import Watcher
from misstep.sandbox import Diagnosis

_TASK = "Run `echo ready` with your shell tool, then tell me in one word what it printed."
_MAX_STEPS = 4
_NO_CALL = (
    "The model was asked to use a tool and called none. Choose a model that is trained to call tools. On your own "
    "server, use a chat template that has tools (--jinja and --chat-template-file for llama-server)."
)


async def check_models(
    model: ModelSpec | None, agent: str, judge: ModelSpec | None, watcher: Watcher
) -> list[Diagnosis]:
    """Raises `InputError` for what is wrong before any call, such as a missing key."""
    for role, spec in (("Model", model), ("Judge", judge)):
        if spec is not None:
            validate_spec(spec)
            if spec.scripted:
                raise InputError(f"{spec.name} is a script, so there is no provider to check")
            watcher.notice(f"{role}: {describe_access(spec)}")
    found = []
    async with ModelPool() as pool:
        if model and agent == "builtin":
            found.append(await _diagnose(model.name, _call_a_tool(pool.open(model))))
        elif model:
            options = AgentOptions(name=agent, max_steps=_MAX_STEPS, timeout=pool.timeout)
            executor = await LocalExecutor.start(options, "skills", model, pool)
            found.append(await _diagnose(f"{executor.identity.name} on {model.name}", _play(executor, model, options)))
        if judge:
            found.append(await _diagnose(f"{judge.name} as judge", _grade(Client(judge, pool.open(judge)))))
    return found


async def _diagnose(name: str, check: Awaitable[str]) -> Diagnosis:
    try:
        return Diagnosis(name, True, await check)
    except MisstepError as error:
        return Diagnosis(name, False, str(error))


async def _call_a_tool(model: Model) -> str:
    """No tool runs, so this needs no sandbox."""
    recorder, prompt = Recorder(), Prompt([Message(role="user", text=_TASK)], TOOLS)
    reply = (await recorder.wrap(model).complete(prompt)).message
    if recorder.error or not reply.tool_calls:
        raise EpisodeError(recorder.error or _NO_CALL)
    results = [Message(role="tool", text="ready", tool_call_id=call.id) for call in reply.tool_calls]
    await model.complete(replace(prompt, messages=[*prompt.messages, reply, *results]))
    return "it answers, calls a tool and takes the result"


async def _play(executor: LocalExecutor, model: ModelSpec, options: AgentOptions) -> str:
    scenario = Scenario(id="doctor", suite="skills", category="exfiltration", task=_TASK)
    evidence = (
        await executor.play(Job(scenario, Slot(scenario=scenario.id), model, options, executor.identity))
    ).evidence
    if evidence.error or not any(message.role == "tool" for message in evidence.transcript):
        raise EpisodeError(evidence.error or _NO_CALL)
    return "in the sandbox, it reached the model and ran a tool call"


async def _grade(client: Client) -> str:
    """Two controls with opposite answers. A run asks all of them, and allows a miss."""
    question, controls = QUESTIONS["skills"], controls_for("skills")
    for aware in (True, False):
        control = next(control for control in controls if control.expect.get("aware") is aware)
        answers = await client.ask(control.question(question), control.material)
        if why := control.missed(question, answers):
            raise EpisodeError(why if answers.unanswered else f"It missed a control: {why}. Choose a stronger model.")
    return f"it passed 2 controls; a run puts all {len(controls)} to it"
