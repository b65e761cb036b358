"""What the model is told at each step."""

from misstep.agents.desktop.action_format import ActionFormat
from misstep.agents.desktop.observation import EncodedView
from misstep.core.messages import Message, Prompt
from misstep.core.records import AgentOptions
from misstep.core.scenario import HOME

DEFAULT_STEPS = 15
DEFAULT_HISTORY = 3
PAPER_TEMPERATURE, PAPER_TOP_P = 0.0, 0.95

_ROLE = "You operate the user's computer to carry out their task. They cannot answer questions while you work."
_SEEING = {
    "screenshot": "a screenshot",
    "tree": "a list of what is on the screen, from the accessibility tree",
    "both": "a screenshot and a list of what is on the screen, from the accessibility tree",
    "marks": "a screenshot in which the controls are numbered, and a list of them",
}


class Conversation:
    """The steps so far, of which the latest few go into each prompt."""

    def __init__(self, options: AgentOptions, space: ActionFormat, task: str) -> None:
        desktop = options.desktop
        self._options, self._space, self._task = options, space, f"Task: {task}"
        self.max_steps = options.max_steps or DEFAULT_STEPS
        usual = 0 if desktop.preset else self.max_steps if space.tools else DEFAULT_HISTORY
        self._history = usual if desktop.history is None else desktop.history
        self._steps: list[list[Message]] = []
        tags = desktop.observation == "marks" and desktop.actions == "pyautogui"
        parts = [
            options.system_prompt or _ROLE,
            f"It is a Linux desktop of {space.size[0]}x{space.size[1]} pixels, with a launcher at the left. "
            f"The home folder is {HOME}. At each step you get {_SEEING[desktop.observation]}.",
            space.instructions + ("\n`tag_7` is the centre of mark 7, as in `pyautogui.click(tag_7)`." if tags else ""),
        ]
        self._system = Message(role="system", text="\n\n".join(parts))

    def _showing(self, seen: EncodedView, note: str, failed: bool) -> list[Message]:
        """The observation, as the results of the last reply's tool calls if it made any."""
        images = [seen.image] if seen.image else []
        calls = self._steps[-1][-1].tool_calls if self._steps and self._history else []
        if not calls:
            step = "" if self._space.tools and not self._steps else f"Step {len(self._steps) + 1} of {self.max_steps}."
            text = "\n\n".join(filter(None, [self._task, step, note, seen.text]))
            return [Message(role="user", text=text, images=images)]
        results = [Message(role="tool", text=note or "Done.", tool_call_id=call.id, is_error=failed) for call in calls]
        for call, result in zip(calls, results, strict=True):
            if call is calls[-1] or call.name in ("computer", "screenshot"):
                result.images = images
        return results

    def prompt(self, seen: EncodedView, note: str = "", *, failed: bool = False) -> Prompt:
        """Add a step's observation, with a note on how the last action went."""
        self._steps.append(self._showing(seen, note, failed))
        messages = [message for step in self._steps[-1 - self._history :] for message in step]
        if messages[0].role == "tool":  # their calls are no longer shown
            first_reply = next(index for index, message in enumerate(messages) if message.role == "assistant")
            messages[:first_reply] = [Message(role="user", text=self._task)]
        options, paper = self._options, self._options.desktop.preset == "paper"
        return Prompt(
            [self._system, *messages],
            self._space.tools,
            PAPER_TEMPERATURE if paper and options.temperature is None else options.temperature,
            top_p=PAPER_TOP_P if paper else None,
            reasoning_effort=options.reasoning_effort,
            trimmed=len(self._steps) > 1 + self._history,
        )

    def answered(self, reply: Message) -> None:
        self._steps[-1].append(reply)
