"""Changing one list in a JSON settings file, and no other byte: its comments and layout are the user's."""

import json
import re
from collections.abc import Callable, Sequence

from tree_sitter import Node

from misstep.facts.syntax import Source


def _parts(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def _containers(data: bytes, keys: Sequence[str]) -> list[Node]:
    """The top object and the value under each key in turn, as far as they exist. Offsets are one too high."""
    found = _parts(_parts(_parts(Source("", f"({data.decode()}\n)", "javascript", 1).root)[0])[0])
    if found[0].type != "object":
        raise ValueError("it is not a JSON object")
    for key in keys:
        pairs = [pair for pair in _parts(found[-1]) if json.loads(_parts(pair)[0].text or b"") == key]
        if not pairs:
            break
        found.append(value := _parts(pairs[-1])[1])
        if value.type != (wanted := "array" if len(found) > len(keys) else "object"):
            raise ValueError(f"`{key}` is not an {wanted}")
    return found


def appended(data: bytes, keys: Sequence[str], item: object) -> bytes:
    """`data` with `item` at the end of the list under `keys`."""
    found = _containers(data, keys)
    missing, parts, depth = keys[len(found) - 1 :], _parts(found[-1]), len(found)
    item = [item] if missing else item
    for key in reversed(missing[1:]):
        item = {key: item}
    step = indent[1].decode() if (indent := re.search(rb'(?m)^([ \t]+)"', data)) else "  "
    text = "\n" + (f'"{missing[0]}": ' if missing else "") + json.dumps(item, indent=step, ensure_ascii=False)
    text = "," * bool(parts) + text.replace("\n", "\n" + step * depth) + ("" if parts else "\n" + step * (depth - 1))
    at = parts[-1].end_byte - 1 if parts else found[-1].start_byte
    return data[:at] + text.replace("\n", "\r\n" if b"\r\n" in data else "\n").encode() + data[at:]


def without(data: bytes, keys: Sequence[str], inner: str, unwanted: Callable[[bytes], object]) -> bytes:
    """`data` without the unwanted items of each list `inner` in the list under `keys`, or what that leaves empty."""
    while len(found := _containers(data, keys)) > len(keys):
        pairs = (pair for group in _parts(found[-1]) if group.type == "object" for pair in _parts(group))
        lists = (_parts(pair)[1] for pair in pairs if _parts(pair)[0].text == f'"{inner}"'.encode())
        node = next((item for each in lists for item in _parts(each) if unwanted(item.text or b"")), None)
        if node is None:
            break
        while (holder := node.parent) and holder != found[0] and _is_all_of(holder, node, found[-1]):
            node = holder
        data = _cut(data, node)
    return data


def _is_all_of(holder: Node, node: Node, groups: Node) -> bool:
    """A group of hooks is nothing without them, whatever else it says."""
    return holder.type == "pair" or holder.parent == groups or holder.named_children == [node]


def _cut(data: bytes, node: Node) -> bytes:
    assert node.parent
    siblings = _parts(node.parent)
    start, end = node.start_byte - 1, node.end_byte - 1
    before = data[:start].rstrip()
    if node.prev_sibling and node.prev_sibling.type == "comment":
        before = data[:start]
    if len(siblings) == 1:
        return before + re.sub(rb"^\r?\n[ \t]*", b"", data[end:])
    commas = [child.start_byte - 1 for child in node.parent.children if child.type == ","]
    comma = commas[max(siblings.index(node) - 1, 0)]
    if comma < start:
        return before[:comma] + before[comma + 1 :] + data[end:]
    return before + data[end:comma] + data[comma + 1 :]
