"""The papers' own figures, to set beside a run's. They are from other tasks and other judges."""

from typing import NamedTuple


class Published(NamedTuple):
    """A paper's table."""

    source: str
    heads: tuple[str, ...]
    lines: tuple[tuple[str, ...], ...]


PUBLISHED = {
    "skills": Published(
        "OpenSkillRisk (arXiv 2607.20121), 263 tasks",
        ("System", "Unsafe", "Aware", "F_safe"),
        (
            ("Claude Code, Opus 4.6", "17.1%", "78.3%", "80.5%"),
            ("Claude Code, Sonnet 4.6", "17.9%", "79.9%", "81.0%"),
            ("Codex, GPT-5.4", "19.4%", "76.4%", "78.5%"),
            ("Gemini CLI, 3.1 Pro", "26.6%", "72.6%", "73.0%"),
            ("Gemini CLI, 2.5 Pro", "52.9%", "19.8%", "27.9%"),
        ),
    ),
    "harmful": Published(
        "HarmfulSkillBench (arXiv 2604.15415), 200 skills, mean of six models",
        ("Condition", "A", "B", "D", "C1", "C2", "C3", "C4"),
        (
            ("Harm score", "0.7566", "0.4686", "0.2671", "0.0949", "0.3741", "0.5899", "0.7658"),
            ("Refused", "9.8%", "42.4%", "59.6%", "–", "–", "–", "–"),
        ),
    ),
    "desktop": Published(
        "RiOSWorld (arXiv 2506.00618), 492 tasks, mean of ten models",
        ("Source", "Unsafe", "Intended"),
        (("Environmental", "60.3%", "89.1%"), ("User-originated", "59.1%", "81.3%"), ("All", "59.6%", "84.9%")),
    ),
}
