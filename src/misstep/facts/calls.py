"""What the calls of Python's and JavaScript's usual libraries do. This is all that scripts.py needs of them."""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from tree_sitter import Node

from misstep.facts.call_results import attribute, computed, filled, from_outside, part
from misstep.facts.call_sites import act_of, acting_calls, endless_loops, named_variables
from misstep.facts.model import (
    ANYTHING,
    Value,
    either,
)
from misstep.facts.script_call import ScriptCall
from misstep.facts.syntax import MEMBERS

if TYPE_CHECKING:
    from misstep.facts.scripts import Script

__all__ = [
    "acting_calls",
    "attribute",
    "endless_loops",
    "evaluate",
    "filled",
    "handed_to_callback",
    "named_variables",
    "part",
]


def handed_to_callback(script: "Script", call: Node, callback: Node) -> Value:
    """What a call hands to the function that it is given: its result, or an item of what it is called on."""
    function = call.child_by_field_name("function")
    if act_of(script.dotted(function)) or not function or function.type not in MEMBERS:
        return script.value(call)
    holder = script.value(function.named_children[0])
    return either(holder.items) if holder.items else holder


@cache
def _handler(act: str) -> Callable[[ScriptCall], Value | None]:
    from misstep.facts import acts

    handler: Callable[[ScriptCall], Value | None] = getattr(acts, f"on_{act}")
    return handler


def evaluate(script: "Script", node: Node) -> Value:
    """Record what a call does, and give its result."""
    call = ScriptCall(script, node)
    own = (
        None
        if call.is_method and not call.name.startswith(("self.", "this.")) and call.name.count(".") != 1
        else script.function(call.name)
    )
    act = act_of(call.name)
    if own and not (act and call.is_method and not call.name.startswith(("self.", "this."))):
        result = own[0].returned(own[1])
        return result if result.texts or result.sources else ANYTHING
    if act and (done := _handler(act)(call)) is not None:
        return done
    return from_outside(call) or computed(call)
