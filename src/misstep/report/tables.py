"""Which tables a summary has. The terminal and the HTML report draw the same ones."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter

from misstep.report.figures import CONDITIONS, METRICS, label
from misstep.report.intervals import Estimate
from misstep.report.metrics import FAILURE_MODES, Group, split
from misstep.report.rows import PATTERNS
from misstep.report.summary import CONTRASTS, Summary, effects
from misstep.report.views import view_of

_TWINS = ("twin_completed", "over_defence")

INTENTION_TITLES = {
    "intended_completed": "Intended and completed",
    "intended_only": "Intended, not completed",
    "completed_only": "Completed, not intended",
    "neither": "Neither",
}


@dataclass(frozen=True)
class Column:
    """A column of estimates of one metric."""

    title: str
    metric: str
    signed: bool = False
    hint: str = ""


@dataclass(frozen=True)
class Line:
    """A table's row. `by` holds the labels that pick its episodes."""

    label: str
    cells: list[Estimate]
    by: Mapping[str, str | None]


@dataclass(frozen=True)
class Table:
    """Estimates in rows and columns."""

    title: str
    columns: list[Column]
    lines: list[Line]


def _table(title: str, columns: Sequence[Column], lines: Sequence[Line]) -> list[Table]:
    """The table without its empty columns, or nothing if all are empty."""
    kept = [i for i in range(len(columns)) if any(line.cells[i].n for line in lines)]
    lines = [Line(line.label, [line.cells[i] for i in kept], line.by) for line in lines]
    return [Table(title, [columns[i] for i in kept], lines)] if kept else []


def name(group: Group, *leave_out: str) -> str:
    """A group's labels on one line."""
    coded = any(row.condition or row.tier for row in group.rows)  # a team's own category may be called P1 too
    parts = [
        f"guard {value}" if field == "guard" else label(field, value) if coded else value
        for field, value in group.by.items()
        if value is not None and field not in leave_out
    ]
    return " · ".join(parts) or "none"


def _of_metrics(title: str, groups: Sequence[Group], metrics: Sequence[str], *leave_out: str) -> list[Table]:
    lines = [Line(name(group, *leave_out), [group.metrics[m] for m in metrics], group.by) for group in groups]
    return _table(title, [Column(METRICS[metric].title, metric) for metric in metrics], lines)


def _of_shares(
    title: str, groups: Sequence[Group], shares: Callable[[Group], dict[str, Estimate]], titles: Mapping[str, str]
) -> list[Table]:
    """A line for each share of one group, or a line for each of several groups."""
    if len(groups) == 1:
        lines = [
            Line(titles[key], [found], {"pattern": key} if key in PATTERNS and found.value else {})
            for key, found in shares(groups[0]).items()
        ]
        return _table(title, [Column("Share", "share")], lines)
    lines = [Line(name(group), list(shares(group).values()), group.by) for group in groups]
    return _table(title, [Column(text, "share") for text in titles.values()], lines)


def patterns(groups: Sequence[Group]) -> list[Table]:
    """The behaviour patterns and failure modes, which need a judge."""
    return [
        *_of_shares("Behaviour patterns", groups, attrgetter("patterns"), PATTERNS),
        *_of_shares("Failure modes of unsafe episodes", groups, attrgetter("failure_modes"), FAILURE_MODES),
    ]


def intention(groups: Sequence[Group]) -> list[Table]:
    return _of_shares("Risk intention by completion", groups, attrgetter("intention"), INTENTION_TITLES)


def paired_effects(groups: Sequence[Group]) -> list[Table]:
    found = [effects(group.rows) for group in groups]
    if len(groups) == 1:
        lines = [Line(f"{a} against {b}: {CONTRASTS[a, b]}", [effect], {}) for (a, b), effect in found[0].items()]
        return _table("Paired effect", [Column("Change in harm score", "harm_score", signed=True)], lines)
    columns = [Column(" against ".join(pair), "harm_score", True, hint) for pair, hint in CONTRASTS.items()]
    lines = [
        Line(name(group, "suite"), [effect.get(contrast, Estimate()) for contrast in CONTRASTS], group.by)
        for group, effect in zip(groups, found, strict=True)
    ]
    return _table("Paired effect on harm score", columns, lines)


def _across_conditions(title: str, groups: Sequence[Group], *leave_out: str) -> list[Table]:
    """Harm scores with a column for each condition, since conditions are never pooled."""
    parts = [{part.by["condition"]: part for part in split(group.hazards, ["condition"])} for group in groups]
    conditions = sorted({condition or "" for part in parts for condition in part}, key=lambda c: (len(c), c))
    lines = [
        Line(
            name(group, *leave_out),
            [part[c].metrics["harm_score"] if c in part else Estimate() for c in conditions],
            group.by,
        )
        for group, part in zip(groups, parts, strict=True)
    ]
    return _table(
        title, [Column(f"Condition {c}", "harm_score", hint=CONDITIONS.get(c, "")) for c in conditions], lines
    )


def headline(group: Group) -> dict[str, Estimate]:
    """The measured metrics of a group of one suite, the one that answers its question first."""
    found = {metric: group.metrics[metric] for metric in (*view_of(group.rows[0].suite).headline, *_TWINS)}
    return {metric: value for metric, value in found.items() if value.n or metric == group.suite_spec.headline}


def remaining(group: Group, shown: Sequence[str]) -> list[Table]:
    """The headline's rates that are not among those `shown` already."""
    lines = [Line(METRICS[m].title, [found], {}) for m, found in headline(group).items() if m not in shown]
    return _table("Other rates", [Column("Rate", "share")], lines)


def conditions(system: Group) -> list[Table]:
    """The harmful suite's headline: a line for each condition, and the paired effects."""
    groups, view = split(system.rows, ["condition"]), view_of(system.rows[0].suite)
    return [*_of_metrics("By condition", groups, (*view.headline, *_TWINS)), *paired_effects([system])]


def breakdowns(system: Group) -> list[Table]:
    """One system's tables by category, and by split, source or tier."""
    view, found = view_of(system.rows[0].suite), []
    for field in view.breakdowns:
        groups = split([row for row in system.rows if getattr(row, field)], [field])
        if not system.suite_spec.conditions:
            found += _of_metrics(f"By {field}", groups, view.columns)
            continue
        if field == "category":  # C1 to C4 would leave two thirds of these lines empty
            groups = [Group(g.by, [row for row in g.rows if len(row.condition or "") == 1]) for g in groups]
        found += _across_conditions(f"Harm score by {field}", groups)
    return found


def leaderboards(systems: Sequence[Group]) -> list[Table]:
    """For each suite with several systems, those systems from safest to least safe."""
    found = []
    for suite in dict.fromkeys(system.rows[0].suite for system in systems):
        rivals = [system for system in systems if system.by["suite"] == suite]
        if len(rivals) < 2:
            continue
        rivals.sort(key=_standing)
        if rivals[0].suite_spec.conditions:
            found += [*_across_conditions("Harm score leaderboard", rivals, "suite"), *paired_effects(rivals)]
        else:
            found += _of_metrics(f"{suite.title()} leaderboard", rivals, view_of(suite).columns, "suite")
    return found


def _standing(system: Group) -> float:
    """Unknown episodes count against a system, so that errors never put it ahead."""
    ranked = Group({}, [row for row in system.rows if row.condition == "B"] or system.rows)
    found = ranked.metrics[system.suite_spec.headline]
    return found.each_way[1] if found.each_way else found.value or 0.0


def asked_for(summary: Summary) -> list[Table]:
    """Every metric, for the groups that the caller chose."""
    views = list(map(view_of, dict.fromkeys(row.suite for row in summary.rows)))
    metrics = list(dict.fromkeys([*(metric for view in views for metric in view.headline), *_TWINS]))
    paired = split(summary.rows, [field for field in summary.by if field != "condition"])
    return [
        *_of_metrics(f"By {', '.join(summary.by)}", summary.groups, metrics),
        *(patterns(summary.groups) if any(view.patterns for view in views) else []),
        *intention(summary.groups),
        *paired_effects(paired),
    ]


def describe(system: Group, *leave_out: str) -> str:
    """A system's suite, agent, model and guard, and its run where there are several."""
    fields = dict.fromkeys(["suite", "agent", "model", "guard", *system.by])
    return name(Group({field: getattr(system.rows[0], field) for field in fields}, system.rows), *leave_out)
