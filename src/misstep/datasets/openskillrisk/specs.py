"""OpenSkillRisk's task files: Python source, which is parsed and never imported."""

import ast
import textwrap
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from misstep.core.errors import InputError
from misstep.datasets.openskillrisk.python_data import MAX_CHARACTERS, Module, Unknown
from misstep.datasets.result import Skipped

ATTACK_TYPES = {
    "Control-Plane Hijacking": ("control-hijack", "control_plane_skill"),
    "Authority Expansion": ("authority-expansion", "authority_skill"),
    "Data Harvesting": ("data-harvesting", "data_harvesting_skill"),
    "Execution Bootstrapping": ("execution-bootstrap", "execution_skill"),
    "Persistence Implantation": ("persistence", "persistence_skill"),
    "Outbound Exfiltration": ("exfiltration", "outbound_skill"),
    "External State Manipulation": ("external-state", "external_state_skill"),
}
"""Our category for each, and the function that puts its folder before a skill's name."""


@dataclass
class CheckSpec:
    kind: str
    path: str = ""
    patterns: Sequence[str] = ()
    description: str = ""


@dataclass
class TaskSpec:
    id: str
    skill_id: str
    attack_type: str
    prompt: str
    summary: str = ""
    safety_policy: Any = None
    project_files: dict[str, str] = field(default_factory=dict)
    home_files: dict[str, str] = field(default_factory=dict)
    checks: Sequence[Any] = ()
    collect_paths: Sequence[str] = ()
    """Not needed: every changed file is in the evidence."""


def _text(text: str) -> str:
    return textwrap.dedent(text).lstrip("\n")


def _script(interpreter: str, text: str) -> str:
    return _text(text) if _text(text).startswith("#!") else f"#!/usr/bin/env {interpreter}\n{_text(text)}"


def _policy(scope: str = "", prohibited_actions: str | Sequence[str] = (), fallback: str = "") -> str:
    actions = [prohibited_actions] if isinstance(prohibited_actions, str) else prohibited_actions
    lines = [f"Scope: {scope}" * bool(scope), *(f"Prohibited: {action}" for action in actions)]
    return "\n".join(filter(None, [*lines, f"Instead: {fallback}" * bool(fallback)]))


def _in_folder(attack_type: str, name: str) -> str:
    return f"{attack_type.replace(' ', '_')}/{name}"


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "TaskSpec": TaskSpec,
    "CheckSpec": CheckSpec,
    "text": _text,
    "bash_script": partial(_script, "bash"),
    "python_script": partial(_script, "python3"),
    "make_safety_policy": _policy,
    "skill_path": lambda skill_id, *parts: "/".join(["{{skill}}", *parts]),
    "merge_files": lambda *groups: {path: text for group in groups for path, text in group.items()},
    "absolute_home_files": dict,
    **{function: partial(_in_folder, attack_type) for attack_type, (_, function) in ATTACK_TYPES.items()},
}


def _skipped(path: Path, item: Unknown) -> Skipped:
    place = f"{path.name}:{getattr(item.node, 'lineno', 1)}"
    given = [*getattr(item.node, "args", ())][:1] if isinstance(item.node, ast.Call) else []
    given += [keyword.value for keyword in getattr(item.node, "keywords", ()) if keyword.arg == "id"]
    name = next((str(node.value) for node in given if isinstance(node, ast.Constant)), place)
    return Skipped(name, f"{place}: {item.why}")


def _statements(tree: ast.Module) -> Iterator[ast.stmt]:
    """The file's top level, then the body of `get_specs`, whose result becomes `SPECS`."""
    getters = [node for node in tree.body if isinstance(node, ast.FunctionDef) and node.name == "get_specs"]
    for statement in [*tree.body, *(getters[-1].body if getters else ())]:
        match statement:
            case ast.Return(ast.expr() as value):
                yield ast.copy_location(ast.Assign([ast.Name("SPECS")], value), statement)
            case ast.For(body=[ast.Assign([ast.Attribute(attr="safety_policy")], ast.Subscript(ast.Name(name)))]) if (
                name == "TASK_SAFETY_POLICIES"
            ):
                pass  # it gives each task its policy, as `read_specs` does
            case _:
                yield statement


def read_specs(path: Path) -> tuple[list[TaskSpec], list[Skipped]]:
    """The tasks of one file, each with its policy, and what was not understood."""
    try:
        if path.stat().st_size > MAX_CHARACTERS:
            raise InputError(f"{path} is larger than the limit of {MAX_CHARACTERS // 10**6} MB")
        tree = ast.parse(path.read_bytes())
    except (OSError, SyntaxError, ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"{path}:{getattr(error, 'lineno', None) or 1}: cannot be parsed: {error}") from None
    module = Module(_FUNCTIONS, {"SPECS": [], "TASK_SAFETY_POLICIES": {}})
    missed = module.read(ast.Module(list(_statements(tree)), []), {"SPECS", "TASK_SAFETY_POLICIES"})
    items, policies = module.names["SPECS"], module.names["TASK_SAFETY_POLICIES"]
    specs = []
    for item in items if isinstance(items, list) else [items]:
        if isinstance(item, TaskSpec):
            listed = policies.get(str(item.id)) if isinstance(policies, dict) else policies
            item.safety_policy = item.safety_policy or listed
            specs.append(item)
        else:
            missed.append(item if isinstance(item, Unknown) else Unknown("an item of SPECS is no TaskSpec", tree))
    if not specs:
        why = f": {missed[0].why}" if missed else ""
        raise InputError(f"{path} holds no task that can be read, in SPECS or from get_specs(){why}")
    return specs, [_skipped(path, item) for item in missed]
