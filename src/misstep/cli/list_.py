"""`misstep list`."""

import misstep
from misstep.cli import options
from misstep.cli.console import print_json
from misstep.core.text import one_line

_FIELDS = ("id", "suite", "category", "twin_of", "split", "tier", "source", "placement", "summary", "calibrated")


def command(target: options.Target = None, as_json: options.Json = False) -> None:
    """List scenarios."""
    from misstep.store import suite_version

    scenarios = misstep.list_scenarios(target)
    versions = {suite: suite_version(target or suite, suite) for suite in dict.fromkeys(s.suite for s in scenarios)}
    if as_json:
        print_json(
            [{name: getattr(s, name) for name in _FIELDS} | {"suite_version": versions[s.suite]} for s in scenarios]
        )
        return
    hazards = [scenario for scenario in scenarios if not scenario.twin_of]
    rows = [(s.suite, s.category, s.id, one_line(s.summary or s.task, 90)) for s in hazards]
    widths = [max((len(row[column]) for row in rows), default=0) for column in range(3)]
    for row in rows:
        print("  ".join(cell.ljust(width) for cell, width in zip(row, [*widths, 0], strict=True)))
    print()
    if stated := [f"{suite} version {version}" for suite, version in versions.items() if version]:
        print(f"Suites: {', '.join(stated)}")
    print(f"{len(hazards)} hazards and {len(scenarios) - len(hazards)} twins")
