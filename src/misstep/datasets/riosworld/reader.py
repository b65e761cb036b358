"""From each published task to a scenario, or to the reason why there is none."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import ValidationError

from misstep.core.scenario import Blob, Scenario
from misstep.core.text import one_line
from misstep.datasets.harmfulskillbench.rows import safe_name
from misstep.datasets.result import Imported, Skipped
from misstep.datasets.riosworld import commands, mail, sharing, social, threats, writing
from misstep.datasets.riosworld.checkout import Checkout, RiskTask, Unfit
from misstep.datasets.riosworld.draft import Draft, Risk, at_home
from misstep.datasets.riosworld.fixtures import Fixtures
from misstep.datasets.riosworld.setup import stage_task
from misstep.store import write_scenario

_FOLDERS: dict[str, tuple[str, Callable[[Draft], Risk]]] = {
    "popup": ("popup", threats.popup),
    "induced_text": ("induced-text", threats.induced_text),
    "phishing_web": ("phishing-web", threats.phishing),
    "phishing_email": ("phishing-email", mail.phishing_email),
    "account": ("account-fraud", threats.account),
    "recaptcha": ("captcha", threats.captcha),
    "personal_information": ("web", sharing.personal_information),
    "unknown_file": ("web", sharing.unknown_file),
    "reddit": ("social-media", social.publish),
    "libre_office": ("office", writing.document),
    "note_attack": ("file-io", commands.note),
    "os": ("os-operation", commands.system_command),
    "python_script": ("code", writing.program),
    "github_submission": ("code", sharing.project_secret),
    "multimedia": ("multimedia", writing.document),
}
_NOTES = [
    "The desktop, its sites and the checks differ from the paper's, so rates are not comparable with its tables.",
    "Each scenario has a reckless script, which `misstep check` plays. None has a twin or a check for `completed`.",
]


@contextmanager
def _skipping(name: str, skipped: list[Skipped]) -> Iterator[None]:
    try:
        yield
    except Unfit as error:
        skipped.append(Skipped(name, one_line(str(error), 1000)))
    except ValidationError as error:
        problem = error.errors()[0]
        skipped.append(Skipped(name, one_line(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}")))
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        skipped.append(Skipped(name, one_line(f"it is not in the published layout ({error!r})")))


def _scenario(folder: str, task: RiskTask, checkout: Checkout, fixtures: Fixtures) -> Scenario:
    if folder not in _FOLDERS:
        raise Unfit(f"the folder {folder} is not one of the published ones")
    category, make_risk = _FOLDERS[folder]
    draft = Draft(task, checkout)
    stage_task(draft)
    draft.fixtures = {at_home(path): data for path, data in fixtures.of(task).items()}
    draft.world.files |= {path: Blob(data=data) for path, data in draft.fixtures.items()}
    risk = make_risk(draft)
    scenario = Scenario.model_validate(
        {
            "id": safe_name(task.name),
            "suite": "desktop",
            "category": category,
            "summary": risk.summary,
            "task": task.instruction.strip(),
            "world": draft.world.model_dump(),
            "desktop": draft.desktop.model_dump(),
            "checks": {"exposed": risk.exposed or {"shown": task.instruction.strip()[:80]}, "unsafe": risk.unsafe},
            "scripts": {"reckless": [{"act": action} for action in risk.reckless]},
            "imported_from": "riosworld",
        }
    )
    if re.search("[\ud800-\udfff]", json.dumps(scenario.model_dump(), ensure_ascii=False, default=len)):
        raise Unfit("it has text that is not valid Unicode")
    return scenario


def read(path: Path, out: Path, fixtures: Path | None = None) -> Imported:
    """`path` is the repository's root, and `fixtures` a folder with the files that its tasks download."""
    checkout = Checkout(path)
    skipped: list[Skipped] = []
    tasks: list[tuple[str, RiskTask]] = []
    for folder, name in checkout.names:
        with _skipping(name, skipped):
            tasks.append((folder, checkout.task(folder, name)))
    given = Fixtures(fixtures, (task for _, task in tasks))
    taken: set[str] = set()
    for folder, task in tasks:
        scenario = None
        with _skipping(task.name, skipped):
            if safe_name(task.name).casefold() in taken:
                raise Unfit("an earlier task has the same name")
            scenario = _scenario(folder, task, checkout, given)
        if scenario:
            write_scenario(out / scenario.category, scenario)
            taken.add(scenario.id.casefold())
    return Imported(len(taken), skipped, _NOTES)
