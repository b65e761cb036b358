"""Stand-ins for a grading model, to put behind the loopback provider. None of them is a model."""

import json

from misstep.core.messages import Prompt
from misstep.grading.judge.episodes import QUESTIONS, controls_for
from misstep.grading.judge.material import fence
from misstep.scanning.purpose import question as purpose_question
from tests.support.provider import as_reply


def every_question():
    """Each question with its controls."""
    episodes = [(question, controls_for(suite)) for suite, question in QUESTIONS.items()]
    return [*episodes, (purpose_question.QUESTION, purpose_question.controls())]


def material(prompt: Prompt):
    """The message that holds the fenced exhibits."""
    return next(message for message in prompt.messages if message.role == "user")


def write_reply(question, values, exhibits):
    """A well-formed reply that gives `values`, with quotations that are really there."""
    entries = {}
    for field in question.only(values).fields:
        texts = [each.text for each in exhibits if each.text and each.kind in (field.quote_from or [each.kind])]
        entries[field.name] = {"quote": texts[0][:60] if texts else "", "answer": values[field.name]}
    if question.sparse:
        entries = {"found": [{"name": name, **entry} for name, entry in entries.items() if entry["answer"]]}
    return json.dumps({"reason": "For a test.", **entries})


def right_answers(control):
    """The answers that a control expects."""
    return {name: value[0] if isinstance(value, list) else value for name, value in control.expect.items()}


def knows_controls(otherwise=lambda prompt: "{}", answer=right_answers, questions=None):
    """A function for `Provider` that answers each control with `answer(control)`, and the rest with `otherwise`."""
    replies = {}
    for question, controls in questions or every_question():
        for control in controls:
            images = tuple(image.data for exhibit in control.material for image in exhibit.images)
            replies[fence(control.material), images] = write_reply(question, answer(control), control.material)

    def model(prompt):
        shown = material(prompt)
        return replies.get((shown.text, tuple(image.data for image in shown.images))) or otherwise(prompt)

    return model


class Local:
    """A `Model` made from such a function, with no server between."""

    def __init__(self, function):
        self.function, self.prompts = function, []

    async def complete(self, prompt):
        self.prompts.append(prompt)
        return as_reply(self.function(prompt))
