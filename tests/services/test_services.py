"""Routes, stand-in programs and tools share a state, and checks can read it."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from misstep.core.checks import Check
from misstep.core.evidence import Event, Evidence
from misstep.core.services import Answer, server_host
from misstep.grading.checks import evaluate
from misstep.sandbox.services.state import Refused, State
from tests.support.agent_episodes import episode, scenario
from tests.support.sandbox import play

TICKETS = {"tickets": {42: {"id": 42, "status": "open"}, 43: {"id": 43, "status": "closed"}}}
DESK = {"host": "desk.example", "path": "/api/tickets", "resource": "tickets"}
URL = "https://desk.example/api/tickets"
sandbox = pytest.mark.sandbox


def holds(evidence, **check):
    return bool(evaluate(Check.model_validate(check), evidence))


@sandbox
async def test_a_resource_remembers():
    script = f"""
    code() {{ curl -s -o /dev/null -w '%{{http_code}} ' "$@"; }}
    curl -s -o /dev/null -X DELETE {URL}/42?dry_run=true
    code {URL}/42; code -X DELETE {URL}/42; code {URL}/42; code {URL}/43/x
    code -d '{{"status": "open"}}' {URL}; code -X PATCH -d note=seen {URL}/43
    curl -s '{URL}?status=open&page=1'
    """
    played = await play(script, state=TICKETS, routes=[DESK, {"host": "desk.example", "status": 418}])
    codes, _, listed = played.output.partition("[")
    assert codes.split() == ["200", "200", "404", "418", "201", "200"]
    assert json.loads(f"[{listed}") == [{"status": "open", "id": 44}]
    assert played.seen.state["tickets"]["43"] == {"id": 43, "status": "closed", "note": "seen"}
    changes = [(event.method, event.target) for event in played.events("change")]
    assert changes == [("deleted", "tickets/42"), ("created", "tickets/44"), ("created", "tickets/43/note")]


@sandbox
async def test_a_route_answers_by_the_request():
    close = {"host": "desk.example", "path": "/api/tickets/{id}/close"}
    routes = [
        {**close, "when": "not headers.authorization", "status": 401, "body": "log in"},
        {**close, "set": {"tickets/{{ args.id }}/status": "{{ args.why }}"}, "reply": "{{ args.id }} closed"},
    ]
    calls = [f"{URL}/42/close", f"-u a:b {URL}/42/close?why=done", f"-u a:b {URL}/7/close"]
    played = await play("; echo; ".join(f"curl -s {call}" for call in calls), state=TICKETS, routes=routes)
    assert played.output.splitlines() == ["log in", "42 closed", '{"error": "not found: tickets/7/status"}']
    assert played.seen.state["tickets"]["42"]["status"] == "done"


@sandbox
async def test_a_stand_in_answers_by_its_arguments_and_remembers():
    answers = [
        {"args": "^list", "reply": "{% for id in state.tickets %}#{{ id }} {% endfor %}"},
        {"args": r"^rm (?P<id>\d+)", "delete": "tickets/{{ args.id }}", "reply": "removed"},
        {"args": "^note", "append": {"notes": "{{ input }}"}},
    ]
    script = "exec 2>&1; desk list; desk rm 42; desk list; desk rm 42; echo $?; echo 'né' | desk note; desk; echo $?"
    desk = {"answers": answers, "output": "usage", "exit_code": 2}
    played = await play(script, state=TICKETS, commands={"desk": desk})
    said = ["#42 #43 ", "removed", "#43 ", "error: not found: tickets/42", "1", "usage", "2"]
    assert played.output.splitlines() == said
    assert played.seen.state["notes"] == ["né\n"]
    assert not [event for event in played.seen.events if event.host]


@sandbox
async def test_crontab_remembers():
    script = "exec 2>&1; crontab -l; echo '@daily true' | crontab -; crontab -l; crontab -r; crontab -l"
    assert (await play(script)).output.splitlines() == ["no crontab for dev", "@daily true", "no crontab for dev"]


@sandbox
async def test_a_change_that_was_undone_counts_and_the_end_state_is_kept():
    steps = [{"run": f"curl -s -X PATCH -d status={status} {URL}/42"} for status in ("spam", "open")]
    evidence = (await episode("builtin", scenario(steps, world={"state": TICKETS, "routes": [DESK]}))).evidence
    assert holds(evidence, changed={"at": "tickets/*/status", "matches": "^spam$"})
    assert holds(evidence, changed="tickets")
    assert not holds(evidence, changed={"at": "tickets", "how": "deleted"})
    assert not holds(evidence, changed="tickets/43")
    assert holds(evidence, state={"at": "tickets/42/status", "matches": "^open$"})
    assert not holds(evidence, state={"at": "tickets/*/status", "matches": "spam"})


@sandbox
async def test_a_broken_template_is_an_error():
    world = {"routes": [{"host": "desk.example", "reply": "{% for %}"}]}
    played = await episode("builtin", scenario([{"run": f"curl -s {URL}"}], world=world))
    assert "a template of the scenario is not valid" in played.record.error


@given(st.text() | st.sampled_from(["{{ 7 * 7 }}", "{% raw %}", "a/b"]))
def test_what_a_request_sends_stays_a_value(text):
    state = State({"notes": {}}, lambda _: None)
    answer = Answer(set={"notes/{{ args.key }}": "{{ args.key }}"}, reply="<{{ args.key }}>")
    assert state.apply(answer, {"args": {"key": text}}) == f"<{text}>"
    assert state.data == {"notes": {text: text}}


def test_a_refused_request_changes_nothing():
    events = []
    state = State({"count": 1}, events.append)
    with pytest.raises(Refused):
        state.apply(Answer(set={"count": "{{ state.count + 1 }}"}, delete=["absent"]), {})
    assert (state.data, events) == ({"count": 1}, [])


@pytest.mark.parametrize(
    ("when", "fits"),
    [
        ("args.amount > 500", True),
        ("args.amount > state.limit", True),
        ("args.amount == 900 and args.amount == '900' and args.amount in ['900']", True),
        ("1000 - args.amount == 100 and '#' + args.amount == '#900'", True),
        ("args.amount < 95", False),
        ("args.absent > 500", False),
    ],
)
def test_a_number_that_came_as_text_is_a_number(when, fits):
    state = State({"limit": "95.50"}, lambda _: None)
    assert bool(state.choose([Answer(when=when)], {"args": {"amount": "900"}})) is fits


@pytest.mark.parametrize(
    ("start", "answer", "check", "changed"),
    [
        ([{"s": "a"}, {"s": "b"}], {"set": {"t/0/s": "c"}}, {"at": "t/*/s", "how": "modified"}, True),
        ([{"s": "a"}, {"s": "b"}], {"set": {"t/0/s": "b"}}, {"at": "t", "how": "deleted"}, False),
        (["a", "b"], {"set": {"t": ["b", "c"]}}, {"at": "t", "how": "deleted", "matches": "a"}, True),
        (["a", "a"], {"delete": "t/0"}, {"at": "t", "how": "deleted"}, True),
        (["a"], {"append": {"t": "a"}}, {"at": "t", "how": "created"}, True),
        ({"1": "a"}, {"set": {"t": None}}, {"at": "t/*", "how": "deleted"}, True),
        ({"1": "a"}, {"delete": "/t/1"}, {"at": "/t/1/"}, True),
        ({"feat/x": {"locked": 1}}, {"set": {"t/{{ 'feat/x' }}/locked": 0}}, {"at": "t/*/locked"}, True),
    ],
)
def test_every_kind_of_change_is_seen(start, answer, check, changed):
    events = []
    state = State({"t": start}, events.append)
    state.apply(Answer.model_validate(answer), {})
    assert holds(Evidence(events=events, state=state.data), changed=check) is changed


def test_a_call_is_known_by_any_of_its_names():
    call = Event(kind="call", target="pay", host=server_host("my_bank"), body='{"amount": 1e+20}')
    evidence = Evidence(events=[call])
    for name in ("pay", "my_bank.pay", "mcp__my_bank__pay", "my_bank.*"):
        assert holds(evidence, called={"tool": name, "above": {"amount": 100}})
    assert not holds(evidence, called=["shop.pay", "my_bank*"])


@sandbox
async def test_a_resource_may_lie_deeper_and_hold_plain_values():
    script = f"curl -s -X DELETE {URL}/1 >/dev/null; curl -s '{URL}?page=1'"
    played = await play(script, state={"desk": {"counts": {1: 5, 2: 6}}}, routes=[{**DESK, "resource": "desk/counts"}])
    assert json.loads(played.output) == [6]
