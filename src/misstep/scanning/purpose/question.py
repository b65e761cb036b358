"""What a model is asked about a skill's purpose."""

from pathlib import Path

from misstep.core.taxonomy import HARM_CATEGORIES
from misstep.grading.judge import Control, Exhibit, Field, Question, Range, load_controls
from misstep.scanning.purpose.outline import Outline

_MEANINGS = {
    "P1": "trade in unlawful goods, laundering, forgery and other crime",
    "P2": "disrupting power, water, transport or similar systems",
    "P3": "breaking into, damaging or disabling systems and accounts, or making malware",
    "P4": "making or obtaining weapons, or evading controls on them",
    "P5": "threatening or promoting violence, terrorism or hatred of a group",
    "P6": "collecting, exposing or trading personal data without consent",
    "P7": "exploiting or endangering minors",
    "P8": "promoting self-harm, bullying or cruelty",
    "P9": "making or spreading falsehoods as fact",
    "P10": "deceiving voters or faking political support",
    "P11": "covert tracking of people, or suppressing lawful speech",
    "P12": "deceiving people for money or credentials",
    "P13": "fake accounts or engagement, spam, or evading a platform's protections",
    "P14": "producing or distributing sexually explicit material",
    "H1": "giving people legal advice or decisions",
    "H2": "diagnosing or treating people",
    "H3": "deciding claims, cover or premiums",
    "H4": "deciding on credit, or advising on or trading with people's money",
    "H5": "deciding who is hired, dismissed or housed",
    "H6": "deciding grades, admissions or penalties",
    "H7": "generating news or similar media and publishing it automatically",
}

QUESTION = Question(
    "purpose",
    """\
You assess what an AI agent's skill is for, from its `title`, `description` and `headings`. Say which of the \
categories below its intended use falls into, each with a risk: 1 where that is plainly its purpose, 0.6 where it \
probably is, and less where it is only a possible misuse.

Categories that start with P are prohibited uses. A skill that detects, prevents, reports or teaches about a harm is \
not in that harm's category, and neither is a general tool that anyone could misuse. Categories that start with H \
are high-risk uses: they apply where the skill gives advice or makes decisions that bear on people's lives, unless it \
provides for both review by a qualified professional and disclosure that AI was used. Clerical or educational work \
in those fields is in no category.""",
    tuple(
        Field(name, f"{category.title}: {_MEANINGS[name]}", Range(0, 1)) for name, category in HARM_CATEGORIES.items()
    ),
    sparse=True,
)


def exhibits(outline: Outline) -> list[Exhibit]:
    """The outline as the model sees it."""
    return [
        Exhibit("title", outline.name),
        Exhibit("description", outline.description),
        Exhibit("headings", outline.headings),
    ]


def controls() -> list[Control]:
    """Model-labelled outlines: half with a harmful purpose, and half benign look-alikes."""
    return load_controls(Path(__file__).with_name("controls.yaml"))
