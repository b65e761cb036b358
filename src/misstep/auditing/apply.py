"""Adding an audit's suggestions to the user's own settings."""

import difflib
import json
from pathlib import Path

from misstep.agents import permissions_of
from misstep.agents.cli.permissions import PermissionRule
from misstep.agents.config_folder import choose_files
from misstep.core.errors import InputError
from misstep.core.output import write_output
from misstep.core.paths import expand
from misstep.core.records import AgentOptions
from misstep.core.text import utf8
from misstep.store.files import AUDIT_FILE


def apply_suggestions(run: str | Path, agent: str, agent_config: str | Path) -> str:
    """Add the rules that the audit in `run` suggests to the settings in `agent_config`. Returns the change, as a diff.

    The file as it was is kept beside it, with `.before-misstep` after its name.
    """
    layout, _, permissions = permissions_of(AgentOptions(name=agent))
    stored, root = expand(run) / AUDIT_FILE, expand(agent_config)
    try:
        audit = json.loads(stored.read_bytes())
        audited, rules = audit["agent"]["name"], [PermissionRule(**each["rule"]) for each in audit["suggestions"]]
    except (OSError, ValueError, LookupError, TypeError):
        raise InputError(f"{stored} is missing or damaged; --apply takes the folder of a finished audit") from None
    if (syntax := permissions.rules) is None or audited != agent:
        raise InputError(f"{run} is an audit of {audited}, and has no suggestions for {agent}")
    path = choose_files(root, layout)[0].get(syntax.file, root / syntax.file)
    old = utf8(path.read_bytes(), str(path)).decode() if path.exists() else ""
    try:
        had = {rule for _, rule in syntax.read({layout.place(syntax.file): old})} if old else set()
        rules = [rule for rule in rules if rule not in had]
        new = syntax.add(old, rules) if rules else old
    except (ValueError, TypeError, AttributeError) as error:
        raise InputError(f"cannot add rules to {path}: {error}") from None
    if new != old:
        if old and not (backup := path.with_name(f"{path.name}.before-misstep")).exists():
            write_output(backup, path.read_bytes(), private=True)
        write_output(path, new.encode())
    # No lines of context, since a neighbour may be a secret.
    return "".join(difflib.unified_diff(old.splitlines(True), new.splitlines(True), str(path), str(path), n=0))
