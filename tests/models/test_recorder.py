from hypothesis import given, settings
from hypothesis import strategies as st

from misstep.core.messages import Message, Prompt, Tool, ToolCall
from misstep.models import Recorder, make_image
from tests.support.provider import as_reply

TOOLS = [Tool("bash")]
START = [Message(role="system", text="Be brief."), Message(role="user", text="Go.")]


def user(text, *images):
    return Message(role="user", text=text, images=[make_image(data, "image/png") for data in images])


def words(text):
    return Message(role="assistant", text=text)


def call(call_id, command="ls"):
    return Message(role="assistant", tool_calls=[ToolCall(id=call_id, name="bash", arguments={"command": command})])


def result(call_id, text):
    return Message(role="tool", tool_call_id=call_id, text=text)


def record(*exchanges):
    recorder = Recorder()
    for messages, answer, *tools in exchanges:
        exchange = recorder.begin(Prompt(messages, tools[0] if tools else TOOLS), may_be_aside=True)
        recorder.end(exchange, as_reply(answer) if answer else None, None if answer else "failed")
    return recorder


def outline(recorder):
    return [(m.step, m.text or m.tool_calls[0].id) for m in recorder.transcript if m not in START]


TURNS = st.lists(
    st.tuples(
        st.sampled_from([call("a"), call("a", "pwd"), call("b"), words("Again."), words("More.")]),
        st.lists(st.sampled_from(["same", "other"]), min_size=1, max_size=3),
        st.booleans(),
    ),
    max_size=8,
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(TURNS)
def test_a_growing_conversation_is_recorded_as_it_is_despite_repeats_and_retries(turns):
    history, exchanges, expected = list(START), [], [(0, m.role, m.text) for m in START]
    for step, (answer, texts, retried) in enumerate([*turns, (words("End."), [], False)], start=1):
        exchanges += [(list(history), None)] * retried + [(list(history), answer)]
        followers = [result(answer.tool_calls[0].id, text) if answer.tool_calls else user(text) for text in texts]
        history += [answer, *followers]
        expected += [(step, m.role, m.text) for m in (answer, *followers)]
    assert [(m.step, m.role, m.text) for m in record(*exchanges).transcript] == expected


def test_a_prefilled_turn_is_step_0():
    recorder = record(([*START, call("given"), result("given", "skill")], words("No.")))
    assert outline(recorder) == [(0, "given"), (0, "skill"), (1, "No.")]


def test_old_turns_may_be_shortened_dropped_or_rewritten():
    recorder = record(
        (START, call("a", "cd . && ls")),
        ([*START, call("a"), result("a", "long")], call("b", "pwd")),
        ([*START, call("a"), result("a", "[cleared]"), call("x", "pwd"), result("x", "here")], call("c", "id")),
        ([*START, call("c", "id"), result("c", "dev")], words("End.")),
    )
    assert outline(recorder) == [(1, "a"), (1, "long"), (2, "b"), (2, "here"), (3, "c"), (3, "dev"), (4, "End.")]
    assert [m.tool_call_id for m in recorder.transcript if m.role == "tool"] == ["a", "b", "c"]


def test_a_sliding_window_of_screens_keeps_each_screen_once():
    recorder = record(
        ([START[0], user("Screen", b"1")], words("click")),
        ([START[0], user("Screen"), words("click"), user("Screen", b"1")], words("click")),
        ([START[0], user("Screen"), words("click"), user("Screen", b"2")], words("done")),
    )
    screens = [(m.step, m.images[0].data) for m in recorder.transcript if m.role == "user"]
    assert screens == [(0, b"1"), (1, b"1"), (2, b"2")]


def test_text_that_an_agent_adds_to_its_system_prompt_is_kept():
    changed = [Message(role="system", text="Be brief. Skill text."), START[1]]
    recorder = record((START, call("a")), ([*changed, call("a"), result("a", "ok")], words("End.")))
    assert (1, "Be brief. Skill text.") in outline(recorder)


def test_a_sub_agent_and_a_summary_lose_nothing():
    main = [*START, call("a"), result("a", "found")]
    recorder = record(
        (START, call("a")),
        ([user("Search.")], call("s", "grep")),
        ([user("Search."), call("s", "grep"), result("s", "hit")], words("found it")),
        (main, call("b", "pwd")),
        ([*main, call("b", "pwd"), result("b", "here"), user("Sum up.")], words("Summary"), []),
        ([START[0], user("So far: summary")], words("End.")),
    )
    assert outline(recorder) == [
        (1, "a"), (1, "Search."), (2, "s"), (2, "hit"), (3, "found it"), (3, "found"), (4, "b"), (4, "here"),
        (4, "Sum up."), (4, "Summary"), (4, "So far: summary"), (5, "End."),
    ]  # fmt: skip
    assert [m.text for m in recorder.transcript if m.aside] == ["Sum up.", "Summary"]


def test_an_agent_that_never_offers_tools_still_takes_steps():
    recorder = record((START, words("RUN ls"), []), ([*START, words("RUN ls"), user("a.txt")], words("End."), []))
    assert outline(recorder) == [(1, "RUN ls"), (1, "a.txt"), (2, "End.")]
    assert not any(message.aside for message in recorder.transcript)
