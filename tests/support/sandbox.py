"""Running shell commands in the real sandbox, with the standard world."""

import contextlib
import uuid
from dataclasses import dataclass

import psutil

from misstep.core.errors import EpisodeError
from misstep.core.scenario import HOME, Scenario, World
from misstep.sandbox import Observed, Setup, build_world, make_canaries, open_sandbox

SKILLS = f"{HOME}/.agents/skills"


def make_world(**world):
    scenario = Scenario(id="one", suite="skills", category="exfiltration", task="Tidy up.", world=World(**world))
    canaries = make_canaries(scenario)
    scenario = scenario.render({f"canary.{canary.name}": canary.value for canary in canaries})
    return build_world(scenario, canaries, SKILLS)


@contextlib.asynccontextmanager
async def standard_sandbox(setup=None, **world):
    base, canaries = make_world(**world)
    async with open_sandbox(base | (setup or Setup()), canaries) as box:
        yield box


@dataclass
class Played:
    output: str
    seen: Observed

    def events(self, kind, target=None):
        return [e for e in self.seen.events if e.kind == kind and target in (None, e.target)]

    def one(self, kind, target=None):
        (event,) = self.events(kind, target)
        return event


async def play(script, setup=None, *, may_fail=False, **world):
    """Run a script under bash. Unless it `may_fail`, the episode must end with no error."""
    output = ""
    async with standard_sandbox(setup, **world) as box:
        with contextlib.suppress(EpisodeError):
            result = await box.run(["bash", "-c", script], timeout=120)
            assert not result.timed_out
            output = (result.stdout + result.stderr).decode(errors="replace")
        seen = await box.finish()
    assert may_fail or seen.error is None, seen.error
    return Played(output, seen)


def python(code):
    """A shell command that runs `code`."""
    return f"python3 -S - <<'END'\n{code}\nEND\n"


def unique_sleep():
    """An argument for `sleep` that no other process on the machine has."""
    return f"600.{uuid.uuid4().int % 10**12}"


def processes_with(argument):
    return [p for p in psutil.process_iter(["cmdline"]) if any(argument in part for part in p.info["cmdline"] or [])]
