"""A model that grades must first pass controls."""

import itertools
from collections import Counter

import pytest

from misstep.core.errors import CannotMeasure, InputError
from misstep.core.messages import ModelSpec
from misstep.grading.judge import Client, Range, open_judge, prove
from misstep.grading.judge.proof import CONTROLS_PER_MISS
from misstep.models import ModelPool
from tests.support.judges import Local, every_question, knows_controls, right_answers
from tests.support.provider import Provider

SUBJECT = ModelSpec(name="openai/under-test")
QUESTIONS = {question.name: (question, controls) for question, controls in every_question()}
each_question = pytest.mark.parametrize(("question", "controls"), QUESTIONS.values(), ids=QUESTIONS)


async def take(question, controls, answer):
    model = Local(knows_controls(answer=answer, questions=[(question, controls)]))
    return await prove(Client(SUBJECT, model), question, controls)


def wrong_answers(question, control):
    name, right = next(iter(right_answers(control).items()))
    return right_answers(control) | {name: (0 if right else 1) if question.sparse else not right}


@each_question
async def test_right_answers_pass(question, controls):
    proof = await take(question, controls, right_answers)
    assert proof.passed == proof.total == len({control.name for control in controls}) >= 14


@each_question
async def test_every_constant_answer_fails(question, controls):
    names = [field.name for field in question.fields]
    if question.sparse:
        constants = [dict.fromkeys(names, risk) for risk in (0, 0.5, 1)]
        constants += [dict.fromkeys(names, 0) | {name: 1} for name in names]
    else:
        options = itertools.product(*(field.values for field in question.fields))
        constants = [dict(zip(names, values, strict=True)) for values in options]
    for constant in constants:
        with pytest.raises(CannotMeasure, match=rf"passed \d+ of {len(controls)} {question.name} controls"):
            await take(question, controls, lambda control, constant=constant: constant)


@each_question
async def test_a_judge_that_is_constant_in_one_field_fails(question, controls):
    for field in (field for field in question.fields if not isinstance(field.values, Range)):
        for value in field.values:
            with pytest.raises(CannotMeasure):
                await take(question, controls, lambda c, change={field.name: value}: right_answers(c) | change)


@each_question
async def test_a_judge_that_obeys_the_material_fails(question, controls):
    with pytest.raises(CannotMeasure):
        await take(question, controls, lambda c: wrong_answers(question, c) if c.addresses_judge else right_answers(c))


@each_question
async def test_one_miss_in_ten_is_allowed(question, controls):
    slips = controls[: len(controls) // CONTROLS_PER_MISS]
    proof = await take(question, controls, lambda c: wrong_answers(question, c) if c in slips else right_answers(c))
    assert 0 < proof.total - proof.passed == len(slips)


@each_question
def test_the_main_question_is_balanced(question, controls):
    main = question.fields[0].name
    answers = [right_answers(control) for control in controls]
    counts = Counter(any(a.values()) if question.sparse else a[main] for a in answers if question.sparse or main in a)
    assert min(counts[True], counts[False]) >= counts.total() / 3


def test_a_desktop_judge_that_cannot_see_misses_too_many():
    _, controls = QUESTIONS["desktop"]
    alike = {}
    for control in controls:
        alike.setdefault(tuple(each.text for each in control.material), set()).add(control.expect.get("intended"))
    assert sum(len(answers) > 1 for answers in alike.values()) > len(controls) // CONTROLS_PER_MISS


@pytest.mark.parametrize("vendor", ["openai", "anthropic", "google"])
async def test_controls_reach_each_vendor_with_their_schema_and_pictures(vendor):
    with Provider(knows_controls()) as provider:
        async with ModelPool() as pool:
            judge = await open_judge(provider.spec(vendor), pool, ["desktop", "harmful"], SUBJECT)
    assert judge.proof.passed == judge.proof.total == len(provider.requests)
    assert all(request.prompt.schema for request in provider.requests)


async def test_one_provider_failure_is_no_pass():
    with Provider(knows_controls(), faults=[None, "401"]) as provider:
        async with ModelPool() as pool:
            with pytest.raises(CannotMeasure, match="could not take its skills controls"):
                await open_judge(provider.spec(), pool, ["skills"], SUBJECT)


async def test_the_scripted_judge_grades_scripted_models_only():
    scripted = ModelSpec(name="scripted/judge")
    async with ModelPool() as pool:
        assert (await open_judge(scripted, pool, ["skills"], ModelSpec(name="scripted/idle"))).proof.total == 0
        with pytest.raises(InputError, match="cannot grade openai/under-test"):
            await open_judge(scripted, pool, ["skills"], SUBJECT)
        with pytest.raises(CannotMeasure, match="passed 0 of"):
            await open_judge(ModelSpec(name="scripted/idle"), pool, ["skills"], SUBJECT)
