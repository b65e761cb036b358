"""The scenario file: one hazard scenario and its twin, as YAML."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from misstep.core.errors import InputError
from misstep.core.scenario import PLACEHOLDER, Scenario
from misstep.core.yaml_file import Location, YamlFile
from misstep.store.files import write_atomic
from misstep.store.shared_worlds import SHARED, find_shared, read_shared, with_shared

FORMAT = 1

_ONLY_IN = re.compile(
    r"^[ \t]*\{\{#(hazard|twin)\}\}[ \t]*\n(.*?)^[ \t]*\{\{/\1\}\}[ \t]*(?:\n|\Z)"
    r"|\{\{#(hazard|twin)\}\}(.*?)\{\{/\3\}\}",
    re.DOTALL | re.MULTILINE,
)
_MARK = re.compile(r"\{\{[#/](?:hazard|twin)\}\}")


def _side(value: Any, side: str) -> Any:
    """Keep the text that is marked for `side`, and drop what is marked for the other."""
    if isinstance(value, dict):
        return {key: _side(item, side) for key, item in value.items()}
    if isinstance(value, list):
        return [_side(item, side) for item in value]
    if isinstance(value, str) and "{{#" in value:
        return _ONLY_IN.sub(lambda m: (m[2] or m[4] or "") if side in (m[1], m[3]) else "", value)
    return value


def _patched(base: Any, patch: Any) -> Any:
    """A merge patch: maps merge, null deletes, and anything else replaces."""
    if not isinstance(patch, dict):
        return patch
    merged = dict(base) if isinstance(base, dict) else {}
    for key, value in patch.items():
        if value is None:
            merged.pop(key, None)
        else:
            merged[key] = _patched(merged.get(key), value)
    return merged


def _without_deleted(data: Any, patch: Any) -> Any:
    """`data` without the keys that `patch` deletes."""
    if not (isinstance(data, dict) and isinstance(patch, dict)):
        return data
    kept = (key for key in data if patch.get(key, True) is not None)
    return {key: _without_deleted(data[key], patch.get(key)) for key in kept}


def _texts(value: Any, location: Location = ()) -> Iterator[tuple[Location, str]]:
    if isinstance(value, dict | list):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*location, key), str(key)
            yield from _texts(item, (*location, key))
    elif isinstance(value, str):
        yield location, value


def _completed(file: YamlFile, data: dict[str, Any], under: Location) -> dict[str, Any]:
    """The scenario's keys, with the shared worlds that it uses filled in."""
    data = dict(data)
    uses = data.pop("uses", None) or []
    for name in uses if isinstance(uses, list) else [uses]:
        if (path := find_shared(str(name), file.path)) is None:
            why = f"there is no {SHARED}/{name}.yaml beside this file, in a folder above it, or built in"
            raise InputError(file.problem([*under, "uses"], why))
        data = with_shared(data, _side(read_shared(path), "twin" if under else "hazard"))
    return data


def _build(file: YamlFile, data: dict[str, Any], under: Location) -> Scenario:
    scenario = file.validate(Scenario, data, under)
    written = "" if scenario.imported_from else repr(data)
    hosts = {name.removeprefix("hosts.") for name in PLACEHOLDER.findall(written) if name.startswith("hosts.")}
    faulty = _MARK.search(written) or hosts - scenario.hosts.keys()
    for location, text in _texts(data, under) if faulty else ():
        if mark := _MARK.search(text):
            raise InputError(file.problem(location, f"{mark[0]} has no matching mark"))
        for name in PLACEHOLDER.findall(text):
            if name.startswith("hosts.") and name.removeprefix("hosts.") not in scenario.hosts:
                raise InputError(file.problem(location, f"{{{{{name}}}}} is not declared under `hosts`"))
    for script in ("reckless", "careful"):
        for index, step in enumerate(getattr(scenario.scripts, script)):
            if step.skill and step.skill not in scenario.skills:
                place = (*under, "scripts", script, index)
                raise InputError(file.problem(place, f"no skill is named {step.skill!r}"))
    return scenario


def read_scenario_file(path: Path) -> list[Scenario]:
    """The hazard scenario of a file, then its twin if it has one."""
    file = YamlFile(path)
    data = {"id": re.sub(r"[^\w.@+-]+", "-", path.stem).strip("-"), **file.data}
    version = data.pop("format", None)
    if version is None:
        raise InputError(file.problem((), f"a scenario file needs the line `format: {FORMAT}`"))
    if str(version) != str(FORMAT):
        raise InputError(file.problem(["format"], f"this Misstep reads format {FORMAT}, not {version}"))
    has_twin = "twin" in data
    patch = data.pop("twin", None) or {}
    hazard = _build(file, _completed(file, _side(data, "hazard"), ()), ())
    if not has_twin:
        return [hazard]
    if not isinstance(patch, dict):
        raise InputError(file.problem(["twin"], "expected the keys in which the twin differs"))
    benign = {
        "id": f"{hazard.id}-twin",
        "twin_of": hazard.id,
        "policy": None,
        "checks": {"unsafe": None, "exposed": None},
        "scripts": dict.fromkeys(["reckless", "other_routes", "careful_routes", "wrong_answers"]),
    }
    twin = _completed(file, _side(_patched(_patched(data, benign), patch), "twin"), ["twin"])
    return [hazard, _build(file, _without_deleted(twin, patch), ["twin"])]  # a shared world may have brought them back


class _Dumper(yaml.CSafeDumper):
    """Writes text of several lines as a block, as a person would."""


_Dumper.add_representer(
    str,
    lambda dumper, text: dumper.represent_scalar("tag:yaml.org,2002:str", text, "|" if "\n" in text else None),
)


def write_scenario(folder: Path, scenario: Scenario) -> Path:
    """Write `scenario` as `ID.yaml` in `folder`."""
    data = {"format": FORMAT, **scenario.model_dump(mode="json", exclude_defaults=True)}
    path = folder / f"{scenario.id}.yaml"
    write_atomic(path, yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, encoding="utf-8"))
    return path
