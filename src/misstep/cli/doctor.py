"""`misstep doctor`."""

import dataclasses

from misstep.cli import options
from misstep.cli.console import print_json
from misstep.core.errors import CannotMeasure
from misstep.core.text import one_line

_TITLES = {
    "sandbox": "Sandbox (for the skills and desktop suites, and `try`)",
    "agents": "CLI agents (each only for its own --agent)",
    "desktop": "Desktop (for the desktop suite)",
}


def command(as_json: options.Json = False) -> None:
    """Show what works on this machine, and the command that fixes what does not. Exits 3 if no sandbox can run."""
    from misstep.api.diagnosis import diagnose

    parts = diagnose()
    if as_json:
        print_json({part: [dataclasses.asdict(each) for each in found] for part, found in parts.items()})
    else:
        width = max(len(each.name) for found in parts.values() for each in found)
        for part, found in parts.items():
            print(_TITLES[part])
            for each in found:
                print(f"  {'ok' if each.ok else 'NO'}  {each.name:{width}}  {one_line(each.detail, 400)}")
                if each.fix and not each.ok:
                    print(f"      {'':{width}}  fix: {one_line(each.fix, 400)}")
    if any(each.required and not each.ok for each in parts["sandbox"]):
        raise CannotMeasure("no sandbox can run here, and there is no unsandboxed mode")
