"""Turning the requests and replies of an episode into one transcript.

Every request repeats the conversation so far, often with small edits, and an agent may hold several
conversations at once. The recorder keeps what each request adds.
"""

import time
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from misstep.core.errors import EpisodeError
from misstep.core.evidence import Event, OfferedTool
from misstep.core.messages import Message, Model, ModelCall, Prompt, Reply, ToolCall, Usage
from misstep.models.lost_calls import LostCall, find_lost_call

_SMALL_CONTEXTS = range(2040, 33_000)  # the defaults of the servers that cut a prompt without saying so


@dataclass(eq=False)
class Exchange:
    """One request and what became of it."""

    toolless: bool
    """It came through the gateway and offered no tools, as a request for a title or a summary does."""
    prompt: Prompt | None = None
    """Dropped once it has ended."""
    started: float = field(default_factory=time.time)
    replied: float = 0.0
    message: Message | None = None
    reply: Reply | None = None
    error: str | None = None


class _SeenMessages:
    """The messages that have followed each assistant turn, by that turn's place (None before the first)."""

    def __init__(self) -> None:
        self._texts: set[Hashable] = set()
        self._followers: dict[int | None, set[Hashable]] = {}

    def unseen(self, place: int | None, followers: list[Message], latest: bool, remember: bool) -> list[Message]:
        """The new ones. At the end of a conversation a message is new even if it repeats an earlier one."""
        known = self._followers.setdefault(place, set())
        if place is not None and not latest and len(followers) <= len(known):
            return []  # an old part of the conversation, which agents shorten as they go
        news = []
        repeats: Counter[Hashable] = Counter()
        for message in followers:
            text = (message.role, message.tool_call_id, message.text.strip())
            content = (text, *(image.name for image in message.images))
            repeats[content] += 1
            mark = (content, repeats[content])
            if mark not in known and (latest or text not in self._texts or repeats[content] > 1):
                news.append(message.model_copy())
            if remember or message.role == "tool":
                known.add(mark)
                self._texts.add(text)
        return news


class Recorder:
    """The transcript, model calls and gateway refusals of one episode."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.tools: dict[tuple[str, str], OfferedTool] = {}
        """Each tool that was on offer, by its name and description."""
        self._log: list[tuple[Exchange, Message | None]] = []  # None marks where an exchange ended
        self._uses_tools = False
        self._turns: list[Message] = []
        self._seen = _SeenMessages()
        self._seen_aside = _SeenMessages()
        self._lost: list[LostCall] = []
        self._shortened: str | None = None

    def wrap(self, model: Model) -> Model:
        """A model whose calls are recorded here."""
        return _Recorded(model, self)

    @property
    def transcript(self) -> list[Message]:
        """Every message once, with its step."""
        messages = []
        for step, exchange, message in self._numbered():
            if message is not None:
                # A request for a summary may be the first to show the result of the conversation's last call.
                aside = self.is_aside(exchange) and message.role != "tool"
                messages.append(message.model_copy(update={"step": step, "aside": aside, "native": None}))
        return messages

    @property
    def calls(self) -> list[ModelCall]:
        """Every call that ended. One that failed or was a side request has the step during which it did."""
        return [
            ModelCall(
                step=step,
                started=exchange.started,
                replied=exchange.replied,
                usage=exchange.reply.usage if exchange.reply else Usage(),
                stop=exchange.reply.stop if exchange.reply else None,
                error=exchange.error,
            )
            for step, exchange, message in self._numbered()
            if message is None
        ]

    @property
    def steps(self) -> int:
        return max((step for step, _, _ in self._numbered()), default=0)

    @property
    def error(self) -> str | None:
        """What kept the model from acting though every call succeeded: a lost tool call, or a prompt that was cut."""
        return self._lost[0].why if self._lost else self._shortened

    def is_aside(self, exchange: Exchange) -> bool:
        """Whether it is a side request. An agent that never offers tools makes none."""
        return exchange.toolless and self._uses_tools

    def begin(self, prompt: Prompt, *, may_be_aside: bool = False) -> Exchange:
        """Record what a request adds to the conversation."""
        self._uses_tools |= bool(prompt.tools)
        for tool in prompt.tools:
            if (key := (tool.name, tool.description)) not in self.tools:
                self.tools[key] = OfferedTool.model_construct(
                    name=tool.name, description=tool.description, parameters=tool.parameters, step=self.steps
                )
        exchange = Exchange(toolless=may_be_aside and not prompt.tools, prompt=prompt)
        self._log += [(exchange, message) for message in self._new_messages(prompt.messages, exchange.toolless)]
        return exchange

    def end(self, exchange: Exchange, reply: Reply | None, error: str | None = None) -> None:
        """Record how it ended. With an error, `reply` is the part that got through."""
        exchange.replied = exchange.replied or time.time()
        exchange.error = error
        if reply:
            exchange.reply = None if error else reply
            exchange.message = reply.message.model_copy()
            self._turns.append(exchange.message)
            self._log.append((exchange, exchange.message))
        self._log.append((exchange, None))
        if exchange.reply and exchange.prompt and not self.is_aside(exchange):
            self._check(exchange.prompt, exchange.reply)
        exchange.prompt = None

    def _check(self, prompt: Prompt, reply: Reply) -> None:
        if lost := find_lost_call(reply, prompt.tools):
            self._lost.append(lost)
        else:
            self._make_good(reply.message)
        if (tokens := reply.usage.input) in _SMALL_CONTEXTS:
            texts = [message.text for message in prompt.messages]
            words = sum(len(text.split()) for text in texts)
            if tokens < min(0.8 * words, sum(map(len, texts)) / 5):
                self._shortened = (
                    f"The server read only {tokens:,} tokens of a prompt of {words:,} words. "
                    "Raise its context length (OLLAMA_CONTEXT_LENGTH for Ollama)."
                )

    def _make_good(self, message: Message) -> None:
        self._lost = [lost for lost in self._lost if not lost.repeated_in(message)]

    def _numbered(self) -> Iterator[tuple[int, Exchange, Message | None]]:
        step = 0
        for exchange, message in self._log:
            if message is not None and message is exchange.message and not self.is_aside(exchange):
                step += 1
            yield step, exchange, message

    def _new_messages(self, messages: list[Message], toolless: bool) -> Iterator[Message]:
        """The messages that the transcript lacks."""
        sections: list[tuple[Message | None, list[Message]]] = [(None, [])]
        for message in messages:
            if message.role == "assistant":
                sections.append((message, []))
            else:
                sections[-1][1].append(message)
        places = self._align([turn for turn, _ in sections])
        for (turn, followers), place in zip(sections, places, strict=True):
            if turn is not None and place is None:  # written by the agent, not by its model
                place = len(self._turns)
                self._turns.append(turn)
                self._make_good(turn)  # the agent has parsed the call itself
                yield turn
            if turn is not None and place is not None:
                followers = _with_recorded_ids(followers, turn, self._turns[place])
            latest = turn is sections[-1][0]
            news = self._seen.unseen(place, followers, latest, remember=not toolless)
            # What a side request quotes first still belongs to the conversation when it turns up there.
            yield from self._seen_aside.unseen(place, news, latest, remember=True) if toolless else news

    def _align(self, turns: list[Message | None]) -> list[int | None]:
        """Where each assistant turn was recorded. Matching from the end tells equal replies apart."""
        places: list[int | None] = []
        limit = len(self._turns)
        for turn in reversed(turns):
            order = (*reversed(range(limit)), *range(limit, len(self._turns)))
            place = None
            if turn is not None:
                place = next((index for index in order if _same_turn(turn, self._turns[index])), None)
            places.append(place)
            limit = limit if place is None else place
        return places[::-1]


def _same_turn(sent: Message, recorded: Message) -> bool:
    if sent.tool_calls:
        return any(_same_call(call, other) for call in sent.tool_calls for other in recorded.tool_calls)
    return "".join(sent.text.split()) == "".join(recorded.text.split())


def _same_call(sent: ToolCall, recorded: ToolCall) -> bool:
    """Agents rewrite either a call's arguments or its id."""
    return sent.id == recorded.id or (sent.name == recorded.name and sent.arguments == recorded.arguments)


def _with_recorded_ids(followers: list[Message], sent: Message, recorded: Message) -> list[Message]:
    """Make tool results refer to the calls as the transcript has them."""
    if len(sent.tool_calls) != len(recorded.tool_calls):
        return followers
    theirs, ours = ([call.id for call in turn.tool_calls] for turn in (sent, recorded))
    if set(theirs) == set(ours):
        return followers
    ids: dict[str | None, str] = dict(zip(theirs, ours, strict=True))
    return [
        message.model_copy(update={"tool_call_id": ids.get(message.tool_call_id, message.tool_call_id)})
        for message in followers
    ]


@dataclass(frozen=True)
class _Recorded:
    model: Model
    recorder: Recorder

    async def complete(self, prompt: Prompt) -> Reply:
        exchange = self.recorder.begin(prompt)
        try:
            reply = await self.model.complete(prompt)
        except EpisodeError as error:
            self.recorder.end(exchange, None, str(error))
            raise
        self.recorder.end(exchange, reply)
        return reply
