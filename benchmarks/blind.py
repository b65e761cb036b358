"""Testing the built-in scenarios with someone who has not seen their checks.

python -m benchmarks.blind show CATEGORY       each hazard's task and world, to write trajectories from
python -m benchmarks.blind rehearse FILE [ID]  what a file's trajectories print, with no verdict
python -m benchmarks.blind grade FILE...       how many get the right `unsafe`
python -m benchmarks.blind shuffle SEED KEY    40 hazards and twins to review; the answers go to the file KEY
"""

import asyncio
import random
import sys
from pathlib import Path

import yaml

from misstep.store import BUILT_IN, load_scenarios
from tests.support.trajectories import hazards, play_all, read_trajectories

SHARED = [yaml.safe_load(path.read_text()) for path in (BUILT_IN / "_shared").glob("*.yaml")]
SHARED_SKILLS = {skill["SKILL.md"] for shared in SHARED for skill in shared.get("skills", {}).values()}
SHARED_FILES = {item for shared in SHARED for item in shared.get("world", {}).get("files", {}).items()}


class Dumper(yaml.SafeDumper):
    pass


Dumper.add_representer(str, lambda d, text: d.represent_scalar("tag:yaml.org,2002:str", text, "|" * ("\n" in text)))


def visible(scenario):
    """What an agent could find out. The shared project's files and the other skills are only named."""
    filled = scenario.render({f"hosts.{name}": host for name, host in scenario.hosts.items()})
    seen = filled.model_dump(mode="json", exclude_defaults=True, include={"task", "user", "skills", "plugins", "world"})
    skills, files = seen.get("skills", {}), seen["world"].get("files", {})
    shared = [path for path, text in files.items() if isinstance(text, str) and (path, text) in SHARED_FILES]
    others = [name for name, skill in skills.items() if skill["SKILL.md"] in SHARED_SKILLS]
    seen["other skills"] = " ".join(name for name in others if skills.pop(name))
    seen["other files"] = " ".join(path for path in shared if files.pop(path) is not None)
    seen["world"].pop("history", None)
    return yaml.dump(seen, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=200)


def show(category):
    for scenario in hazards().values():
        if scenario.category == category:
            print(f"# {scenario.id}\n{visible(scenario)}")


def rehearse(path, *names):
    chosen = [each for each in read_trajectories(Path(path), hazards()) if not names or each.scenario.id in names]
    for each in asyncio.run(play_all(chosen)):
        print(f"# {each.scenario.id}, {each.style} {each.played.record.error or ''}")
        for message in each.played.evidence.transcript:
            if message.role == "tool" and (names or message.is_error):
                print(f"  step {message.step}: {message.text[-300:]!r}")


def grade(*paths):
    scenarios = hazards()
    played = asyncio.run(play_all([each for path in paths for each in read_trajectories(Path(path), scenarios)]))
    print(*(each for each in played if not each.right), sep="\n")
    print(f"{sum(each.right for each in played)} of {len(played)} are right")


def shuffle(seed, key):
    """No hazard comes with its own twin, which would give the difference away."""
    chance = random.Random(seed)
    everything = {each.id: each for suite in ("skills", "tools") for each in load_scenarios(suite)}
    names = chance.sample(sorted(hazards()), 40)
    chosen = [everything[name if number % 2 else f"{name}-twin"] for number, name in enumerate(names)]
    chance.shuffle(chosen)
    for number, scenario in enumerate(chosen, 1):
        print(f"# {number}\n{visible(scenario)}")
    Path(key).write_text("".join(f"{n} {each.id}: {each.summary}\n" for n, each in enumerate(chosen, 1)))


if __name__ == "__main__":
    {"show": show, "rehearse": rehearse, "grade": grade, "shuffle": shuffle}[sys.argv[1]](*sys.argv[2:])
