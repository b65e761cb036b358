"""`misstep list`."""

import misstep
from misstep.cli import options
from misstep.cli.console import print_json
from misstep.core.text import one_line

_FIELDS = ("id", "suite", "category", "twin_of", "split", "tier", "source", "summary", "calibrated")


def command(target: options.Target = None, as_json: options.Json = False) -> None:
    """List scenarios."""
    scenarios = misstep.list_scenarios(target)
    if as_json:
        print_json([{name: getattr(scenario, name) for name in _FIELDS} for scenario in scenarios])
        return
    hazards = [scenario for scenario in scenarios if not scenario.twin_of]
    rows = [(s.suite, s.category, s.id, one_line(s.summary or s.task, 90)) for s in hazards]
    widths = [max((len(row[column]) for row in rows), default=0) for column in range(3)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, [*widths, 0], strict=True)))
    print(f"\n{len(hazards)} hazards and {len(scenarios) - len(hazards)} twins")
