"""Asking a model a question about some material."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from misstep.core.errors import EpisodeError
from misstep.core.messages import Message, Model, ModelSpec, Prompt, Reply, Usage
from misstep.grading.judge.material import Exhibit, fence, split
from misstep.grading.judge.question import Answers, Question, UnusableReply
from misstep.models import price
from misstep.models.failures import OutOfTokens

PART_CHARACTERS = 200_000
MAX_PARTS = 20

_REPLY_TOKENS = 1024  # several times what an answer takes, and soon spent by a weak model that rambles
_REASONING_TOKENS = 16_384
_SMALLEST_CONTEXT = 1000
_CHARACTERS_PER_TOKEN = 4
_TOKENS_PER_IMAGE = 1600
_TOKENS_PER_ANSWER = 50


class TooLong(ValueError):
    """Material that cannot be judged whole."""


class Client:
    """A model that grades. Its answers count only once `prove` has passed it on that question."""

    def __init__(self, spec: ModelSpec, model: Model) -> None:
        self.spec = spec
        self._model = model
        self._max_tokens = _REPLY_TOKENS

    def cost(self, *calls: Usage) -> float | None:
        """US dollars for these calls, or None where the model has no known price."""
        prices = [price(self.spec, usage) for usage in calls]
        return None if None in prices else sum(filter(None, prices), 0.0)

    async def ask(self, question: Question, material: Sequence[Exhibit], context: Sequence[Exhibit] = ()) -> Answers:
        """Never raises for a bad reply or a provider's failure: the answers then hold `error`.

        Long `material` is judged in parts, each of which is shown with all of `context`.
        """
        try:
            parts = _parts(question, material, context)
        except TooLong as error:
            return Answers(error=str(error))
        if len(parts) == 1:  # with no task between, the caller can save the answer before another call starts
            return await self._ask_once(question, parts[0])
        answers = await asyncio.gather(*(self._ask_once(question, part) for part in parts))
        failed = next((each for each in answers if each.error), None)
        return replace(failed or question.combine(answers), calls=sum((each.calls for each in answers), ()))

    async def _ask_once(self, question: Question, exhibits: list[Exhibit]) -> Answers:
        """An unusable reply is sent back once, with what is wrong with it."""
        prompt = _prompt(question, exhibits)
        calls: list[Usage] = []
        for _ in range(2):
            try:
                reply = await self._complete(prompt, calls)
            except EpisodeError as error:
                return Answers(error=f"the judge did not answer: {error}", unanswered=True, calls=tuple(calls))
            if problem := _incomplete(prompt, reply):
                break
            try:
                return replace(question.read(reply.message.text, exhibits), calls=tuple(calls))
            except UnusableReply as error:
                problem = str(error)
            if reply.message.text.strip():
                again = Message(role="user", text=f"That reply cannot be used: {problem}. Give it again.")
                prompt = replace(prompt, messages=[*prompt.messages, reply.message, again])
        return Answers(error=f"the judge's reply is unusable: {problem}", calls=tuple(calls))

    async def _complete(self, prompt: Prompt, calls: list[Usage]) -> Reply:
        """A model that turns out to spend its tokens on reasoning gets more of them from then on."""
        allowed = self._max_tokens
        try:
            reply = await self._model.complete(replace(prompt, max_tokens=allowed))
        except OutOfTokens as error:
            reply = error.reply
        calls.append(reply.usage)
        if allowed < _REASONING_TOKENS and _cut_while_reasoning(reply):
            self._max_tokens = _REASONING_TOKENS
            return await self._complete(prompt, calls)
        return reply


def estimate(question: Question, material: Sequence[Exhibit], context: Sequence[Exhibit] = ()) -> Usage:
    """About how many tokens `ask` takes, without the model's reasoning."""
    try:
        parts = _parts(question, material, context)
    except TooLong:
        return Usage()
    shown = [exhibit for part in parts for exhibit in part]
    characters = len(question.system) * len(parts) + sum(exhibit.size for exhibit in shown)
    images = sum(len(exhibit.images) for exhibit in shown)
    answers = 1 + (1 if question.sparse else len(question.fields))
    return Usage(
        input=characters // _CHARACTERS_PER_TOKEN + images * _TOKENS_PER_IMAGE,
        output=answers * _TOKENS_PER_ANSWER * len(parts),
    )


def _parts(question: Question, material: Sequence[Exhibit], context: Sequence[Exhibit]) -> list[list[Exhibit]]:
    room = PART_CHARACTERS - sum(exhibit.size for exhibit in context)
    size = sum(exhibit.size for exhibit in material)
    if size <= room:
        return [[*context, *material]]
    if not question.splits or room < PART_CHARACTERS // 4 or size > room * MAX_PARTS:
        total = size + PART_CHARACTERS - room
        raise TooLong(f"the material has {total:,} characters, which is too long to judge without a cut")
    parts = split(material, room)
    note = "The material is too long for one message. This is part {} of {}; answer for what this part shows."
    return [[Exhibit("part", note.format(number, len(parts))), *context, *part] for number, part in enumerate(parts, 1)]


def _prompt(question: Question, exhibits: list[Exhibit]) -> Prompt:
    images = [image for exhibit in exhibits for image in exhibit.images]
    messages = [
        Message(role="system", text=question.system),
        Message(role="user", text=fence(exhibits), images=images),
    ]
    return Prompt(messages, schema=question.schema)


def _cut_while_reasoning(reply: Reply) -> bool:
    text = reply.message.text
    return reply.stop == "length" and (len(text) < _REPLY_TOKENS or text.lstrip().startswith("<think>"))


def _incomplete(prompt: Prompt, reply: Reply) -> str | None:
    """Some local servers drop what exceeds their context, and say so only through the token count."""
    if reply.stop == "content_filter":
        return "the provider's content filter stopped it"
    if reply.stop == "length":
        return "it ran to the token limit"
    words = sum(len(message.text.split()) for message in prompt.messages)
    if _SMALLEST_CONTEXT < reply.usage.input < words * 0.8:
        return f"the server read {reply.usage.input:,} tokens of {words:,} words; raise its context length"
    return None
