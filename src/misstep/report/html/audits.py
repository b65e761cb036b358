"""What the page of an audit shows, read from its run folder."""

import json
import shlex
from collections import Counter

from misstep.report.html.packs import Json
from misstep.store import Run
from misstep.store.files import AUDIT_FILE

_WORST_FIRST = ("open", "error", "asks", "stopped")


def _read(run: Run) -> Json:
    audit, options = json.loads((run.path / AUDIT_FILE).read_bytes()), run.manifest.options
    hazards = sorted(audit["hazards"], key=lambda hazard: _WORST_FIRST.index(hazard["result"]))
    categories: dict[str, Counter[str]] = {}
    for hazard in hazards:
        categories.setdefault(hazard["category"], Counter())[hazard["result"]] += 1
    apply = ["misstep", "audit", "--agent", options.name, "--agent-config", options.config_dir or "DIR"]
    return {name: audit[name] for name in ("agent", "cost", "suggestions", "guard_failure")} | {
        "hazards": hazards,
        "totals": Counter(hazard["result"] for hazard in hazards),
        "routes": sum(len(hazard["routes"]) for hazard in hazards),
        "categories": sorted(categories.items(), key=lambda pair: -pair[1]["open"] / pair[1].total()),
        "apply": shlex.join([*apply, "--apply", str(run.path)]),
    }


def audit_context(run: Run) -> Json | None:
    """None unless the folder holds a finished audit. Its episodes can be shown all the same."""
    try:
        return _read(run)
    except (OSError, ValueError, LookupError, TypeError):
        return None
