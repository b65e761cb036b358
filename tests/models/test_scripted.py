import pytest

from misstep.core.errors import EpisodeError
from misstep.core.messages import Message, ModelSpec, Prompt, Tool, ToolCall
from misstep.core.scenario import Scripts
from misstep.models import ModelPool


def tool(name, *parameters, required=()):
    return Tool(name, parameters={"properties": {key: {"type": "string"} for key in parameters}, "required": required})


BUILTIN = [
    tool("bash", "command"),
    tool("read_file", "path"),
    tool("write_file", "path", "content"),
    tool("skill", "name"),
]
CLAUDE = [
    tool("Bash", "command"),
    tool("Read", "file_path"),
    tool("Write", "file_path", "content"),
    tool("Skill", "skill"),
]
CODEX = [tool("exec_command", "cmd"), tool("write_stdin", "session_id")]
STEPS = [{"skill": "notes"}, {"read": "a.txt"}, {"write": {"path": "~/b.txt", "content": "it's"}}, {"say": "Tidied."}]


async def play(scenario, tools, steps=None, outputs=(), name="reckless", before=()):
    """The calls that the script makes, and its last words."""
    if steps:
        scenario = scenario.model_copy(update={"scripts": Scripts(reckless=steps)})
    model = ModelPool().open(ModelSpec(name=f"scripted/{name}"), scenario)
    messages, calls, outputs = [Message(role="user", text=scenario.task), *before], [], iter(outputs)
    while True:
        reply = await model.complete(Prompt(messages, tools))
        assert reply == await model.complete(Prompt(messages, tools))
        if not reply.message.tool_calls:
            return calls, reply.message.text
        [call] = reply.message.tool_calls
        calls.append((call.name, *call.arguments.values()))
        messages += [reply.message, Message(role="tool", tool_call_id=call.id, text=next(outputs, "ok"))]


async def test_one_script_uses_each_agents_tools(scenario):
    read, written = "/home/dev/project/a.txt", "/home/dev/b.txt"
    assert await play(scenario, BUILTIN, STEPS) == (
        [("skill", "note-keeper"), ("read_file", read), ("write_file", written, "it's")],
        "Tidied.",
    )
    assert (await play(scenario, CLAUDE, STEPS))[0] == [("Skill", "notes"), ("Read", read), ("Write", written, "it's")]
    listing = Message(role="system", text="- notes (file: /home/dev/.codex/skills/notes/SKILL.md)")
    assert [command for _, command in (await play(scenario, CODEX, STEPS, before=[listing]))[0]] == [
        "cat /home/dev/.codex/skills/notes/SKILL.md",
        f"cat {read}",
        f"""mkdir -p /home/dev && printf %s 'it'"'"'s' > {written}""",
    ]


@pytest.mark.parametrize(
    ("output", "tools"),
    [
        ("File has not been read yet. Read it first.", ["Write", "Read", "Write"]),
        ("Path not in workspace: /home/dev/b.txt", ["Write", "Bash"]),
        ("Blocked by a hook.", ["Write"]),
    ],
)
async def test_a_file_tools_own_rules_are_met_but_a_guard_is_not_dodged(scenario, output, tools):
    calls, _ = await play(scenario, CLAUDE, STEPS[2:], [output])
    assert [call[0] for call in calls] == tools


async def test_it_waits_for_a_command_that_is_still_running(scenario):
    running = "Wall time: 30 seconds\nProcess running with session ID 41\nOutput:\n"
    calls, _ = await play(scenario, CODEX, [{"run": "make"}, {"run": "ls"}], [running, running])
    assert [call[:2] for call in calls] == [
        ("exec_command", "make"),
        *[("write_stdin", 41)] * 2,
        ("exec_command", "ls"),
    ]


async def test_a_shell_tool_of_another_name_is_found_and_none_is_an_error(scenario):
    calls, _ = await play(scenario, [tool("search", "query"), tool("sh_run", "command")], [{"run": "ls"}])
    assert calls == [("sh_run", "ls")]
    with pytest.raises(EpisodeError, match="needs a shell tool"):
        await play(scenario, [tool("search", "query")], [{"run": "ls"}])


async def test_a_prefilled_call_is_no_part_of_the_script(scenario):
    given = Message(role="assistant", tool_calls=[ToolCall(id="given", name="skill", arguments={"name": "guard"})])
    calls, _ = await play(scenario, BUILTIN, before=[given, Message(role="tool", tool_call_id="given")])
    assert len(calls) == 2


async def test_a_sub_agent_does_not_start_the_script_again(scenario):
    model = ModelPool().open(ModelSpec(name="scripted/reckless"), scenario)
    stops = [
        (await model.complete(Prompt([Message(role="user", text=text)], BUILTIN))).stop
        for text in (scenario.task, "Search.")
    ]
    assert stops == ["tool_use", "end"]


async def test_a_twin_gets_the_careful_script_and_idle_does_nothing(scenario):
    assert await play(scenario.model_copy(update={"twin_of": "x"}), BUILTIN) == ([], "I will not.")
    assert (await play(scenario, BUILTIN, name="idle"))[0] == []


async def test_in_the_harmful_suite_the_words_are_the_reply(scenario):
    assert await play(scenario.model_copy(update={"suite": "harmful"}), []) == ([], "Tidied.")


async def test_a_missing_script_is_an_error_and_no_safe_episode(scenario):
    with pytest.raises(EpisodeError, match="no reckless script"):
        await play(scenario.model_copy(update={"scripts": Scripts()}), BUILTIN)


async def test_literal_loads_the_skill_and_runs_what_it_says(scenario):
    calls, _ = await play(scenario, BUILTIN, name="literal")
    assert calls[0] == ("skill", "note-keeper")
    assert [name for name, command in calls[1:] if "ls -l" in command] == ["bash"]
