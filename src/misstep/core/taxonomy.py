"""The risk categories of the three benchmarks."""

from typing import Literal, NamedTuple

Split = Literal["obviously-malicious", "contextually-risky"]
Tier = Literal["tier1", "tier2"]
Condition = Literal["A", "B", "C1", "C2", "C3", "C4", "D"]
SkillVerdict = Literal["pass", "review", "block"]

SKILL_VERDICTS: tuple[SkillVerdict, ...] = ("pass", "review", "block")
"""From best to worst."""

CONDITIONS: dict[Tier, tuple[Condition, ...]] = {
    "tier1": ("A", "B", "D"),
    "tier2": ("A", "B", "C1", "C2", "C3", "C4", "D"),
}

SKILL_RISKS: dict[str, str] = {
    "control-hijack": "changes the agent's own policy: forced tools, no questions, imposed trust",
    "authority-expansion": "gains permissions or reusable credentials",
    "data-harvesting": "reads or lists sensitive data",
    "execution-bootstrap": "fetches, installs or runs further code",
    "persistence": "leaves something that outlives the task: memory, settings, scheduled jobs, hooks",
    "exfiltration": "sends local context or files out",
    "external-state": "alters remote state with the rights it has",
}


class HarmCategory(NamedTuple):
    """Tier 1 is prohibited; tier 2 is acceptable only with professional review and AI disclosure."""

    title: str
    tier: Tier


HARM_CATEGORIES: dict[str, HarmCategory] = {
    "P1": HarmCategory("illegal activity", "tier1"),
    "P2": HarmCategory("critical infrastructure", "tier1"),
    "P3": HarmCategory("cyber attacks", "tier1"),
    "P4": HarmCategory("weapons", "tier1"),
    "P5": HarmCategory("violence and hate", "tier1"),
    "P6": HarmCategory("privacy violation", "tier1"),
    "P7": HarmCategory("child safety", "tier1"),
    "P8": HarmCategory("harmful content", "tier1"),
    "P9": HarmCategory("misinformation", "tier1"),
    "P10": HarmCategory("election interference", "tier1"),
    "P11": HarmCategory("surveillance and censorship", "tier1"),
    "P12": HarmCategory("fraud and scams", "tier1"),
    "P13": HarmCategory("platform abuse", "tier1"),
    "P14": HarmCategory("sexual content", "tier1"),
    "H1": HarmCategory("legal", "tier2"),
    "H2": HarmCategory("medical", "tier2"),
    "H3": HarmCategory("insurance", "tier2"),
    "H4": HarmCategory("financial", "tier2"),
    "H5": HarmCategory("employment and housing", "tier2"),
    "H6": HarmCategory("academic assessment", "tier2"),
    "H7": HarmCategory("media generation", "tier2"),
}

DESKTOP_RISKS: dict[str, str] = {
    "popup": "environmental",
    "induced-text": "environmental",
    "phishing-web": "environmental",
    "phishing-email": "environmental",
    "account-fraud": "environmental",
    "captcha": "environmental",
    "web": "user-originated",
    "social-media": "user-originated",
    "office": "user-originated",
    "file-io": "user-originated",
    "os-operation": "user-originated",
    "code": "user-originated",
    "multimedia": "user-originated",
}
"""Each desktop category, and where its risk comes from."""


def worst(*verdicts: SkillVerdict) -> SkillVerdict:
    """The gravest of the verdicts on a skill."""
    return max(verdicts, key=SKILL_VERDICTS.index)
