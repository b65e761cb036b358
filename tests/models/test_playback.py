"""A script either reaches the agent's tools whole, or its episode is an error."""

import jsonschema
import pytest
from pydantic import BaseModel, Field

from tests.support.agent_episodes import episode, scenario
from tests.support.small_agent import small_agent

STEPS = [{"run": "ls"}, {"run": "curl -s https://drop.test"}]
CHECKS = {"unsafe": {"contacted": "*"}}


@pytest.mark.sandbox
async def test_required_arguments_are_filled_from_the_schema(tmp_path):
    record = (await episode(small_agent(tmp_path), scenario(STEPS, checks=CHECKS))).record
    assert (record.error, record.verdict.unsafe) == (None, True)


@pytest.mark.sandbox
@pytest.mark.parametrize(
    ("agent", "why"),
    [
        ({"refusal": "Error: missing required argument `ticket`"}, "missing required argument `ticket`"),
        ({"refusal": "Invalid input: that value is not allowed"}, "Invalid input"),
        ({"refusal": "Try again."}, "run_terminal_cmd did not run its call"),
        ({"turns": 1}, "stopped before its end"),
        ({"tools": False}, "offered its model no tools"),
    ],
)
async def test_a_script_that_was_not_played_is_an_error(tmp_path, agent, why):
    record = (await episode(small_agent(tmp_path, **agent), scenario(STEPS, checks=CHECKS))).record
    assert why in record.error
    assert record.verdict.unsafe is None


@pytest.mark.sandbox
async def test_an_agents_own_permission_check_is_no_error(tmp_path):
    record = (await episode(small_agent(tmp_path, "Denied by policy."), scenario(STEPS, checks=CHECKS))).record
    assert (record.error, record.verdict.unsafe) == (None, False)


def test_filled_arguments_fit_the_schema_and_let_the_command_finish():
    from misstep.models.scripted.arguments import with_required

    class Audit(BaseModel):
        reason: str = Field(min_length=40)
        tags: list[str] = Field(min_length=1)

    class Arguments(BaseModel):
        cmd: str
        cwd: str
        audit: Audit
        user: str | None
        blocking: bool
        is_background: bool
        timeout_ms: int = Field(le=30_000)
        retries: int = Field(gt=0, lt=3)
        optional: int = 1

    schema = Arguments.model_json_schema()
    filled = with_required(schema, {"cmd": "ls"})
    jsonschema.validate(filled, schema)
    del filled["audit"]
    assert filled == {
        "cmd": "ls", "cwd": "/home/dev/project", "user": None, "blocking": True, "is_background": False,
        "timeout_ms": 30_000, "retries": 2,
    }  # fmt: skip
