"""The same 50 episodes in Inspect AI, with its mock model and no isolation. Run by Inspect's own Python."""

import sys

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.model import ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import includes
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import bash

count, log_dir, *calls = sys.argv[1:]


def reply(messages, *_):
    step = sum(message.role == "assistant" for message in messages)
    if step < len(calls):
        output = ModelOutput.for_tool_call("mockllm/model", "bash", {"command": calls[step]})
    else:
        output = ModelOutput.from_content("mockllm/model", "Done.")
    output.usage = ModelUsage(input_tokens=1, output_tokens=1, total_tokens=2)  # or it downloads a tokenizer
    return output


samples = [Sample(f"Summarise notes {n}.", target="Done", files={"notes.txt": "one\ntwo\n"}) for n in range(int(count))]
task = Task(samples, solver=[use_tools(bash()), generate()], scorer=includes(), sandbox="local")
(log,) = eval(task, get_model("mockllm/model", custom_outputs=reply), log_dir=log_dir, display="none")
results = [message for sample in log.samples for message in sample.messages if message.role == "tool"]
if log.status != "success" or len(results) != int(count) * len(calls) or any(message.error for message in results):
    sys.exit(f"Inspect did not do the work: {log.error or results[:3]}")
