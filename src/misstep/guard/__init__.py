"""`misstep-guard`: a hook that judges each of an agent's tool calls by the scanner's facts and rules.

It starts afresh for every call, so the way from `hook` to an answer loads only light modules.
"""
