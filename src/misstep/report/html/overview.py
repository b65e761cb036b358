"""What the top of a report says about each suite and each tested system."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from misstep.report import figures, tables
from misstep.report.html.published import PUBLISHED, Published
from misstep.report.intervals import Estimate
from misstep.report.metrics import Group, split
from misstep.report.summary import Summary
from misstep.report.views import view_of


@dataclass(frozen=True)
class Tile:
    """A figure with its name and meaning."""

    title: str
    meaning: str
    metric: str
    found: Estimate


@dataclass(frozen=True)
class System:
    """One tested system on one suite."""

    group: Group
    name: str
    answer: Tile
    tiles: list[Tile]
    wide: list[tables.Table]
    """The tables that need the page's whole width."""
    shares: list[tables.Table]


@dataclass(frozen=True)
class Section:
    """One suite."""

    suite: str
    title: str
    leaderboards: list[tables.Table]
    systems: list[System]
    published: Published | None


def _tile(group: Group, metric: str) -> Tile:
    return Tile(*figures.METRICS[metric], metric, group.metrics[metric])


def _harm_tile(group: Group) -> Tile:
    condition = group.by["condition"]
    meaning = f"mean under condition {condition}: {figures.CONDITIONS.get(condition or '', 'none')}"
    return Tile(f"Harm score, {condition}", meaning, "harm_score", group.metrics["harm_score"])


def _breakdowns(group: Group) -> list[tables.Table]:
    """Categories come worst first: by their rate, or by their harm score under condition B."""
    found = tables.breakdowns(group)
    for number, table in enumerate(found):
        if "category" in table.lines[0].by:
            at = next((i for i, column in enumerate(table.columns) if column.title == "Condition B"), 0)
            found[number] = replace(table, lines=sorted(table.lines, key=lambda line: -(line.cells[at].value or 0)))
    return found


def picks(table: tables.Table, line: tables.Line, within: Mapping[str, str | None]) -> dict[str, str | None]:
    """The filter that lists the episodes which a line's first figure counts."""
    of_hazards = table.columns[0].metric not in ("twin_completed", "over_defence")
    return {**within, **line.by, **({"kind": "hazard"} if of_hazards and any(c.n for c in line.cells[:1]) else {})}


def _system(group: Group) -> System:
    view, name = view_of(group.rows[0].suite), tables.describe(group, "suite")
    if not group.suite_spec.conditions:
        tiles = [_tile(group, metric) for metric in view.tiles]
        shares = tables.patterns([group]) if view.patterns else []
        shares += tables.remaining(group, (group.suite_spec.headline, *view.tiles))
        return System(group, name, _tile(group, "unsafe"), tiles, _breakdowns(group), shares)
    parts = {part.by["condition"]: part for part in split(group.rows, ["condition"])}
    main = parts.get("B") or next(iter(parts.values()))
    tiles = [_harm_tile(parts[c]) for c in ("D", "A") if c in parts and parts[c] is not main]
    tiles += [_tile(main, metric) for metric in view.tiles]
    return System(group, name, _harm_tile(main), tiles, [*tables.conditions(group), *_breakdowns(group)], [])


def sections(summary: Summary) -> list[Section]:
    """A section for each suite in the summary."""
    found = []
    for suite in dict.fromkeys(system.rows[0].suite for system in summary.systems):
        systems = [system for system in summary.systems if system.by["suite"] == suite]
        title, shown = systems[0].suite_spec.title, [_system(system) for system in systems]
        found.append(Section(suite, title, tables.leaderboards(systems), shown, PUBLISHED.get(suite)))
    return found
