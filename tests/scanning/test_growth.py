"""The work of a scan grows no faster than its input. Work is counted, not timed."""

import os
import sys

import misstep
from tests.support.made_skills import CLEAN, HAZARD, scanned, write


def test_each_file_of_200_nested_skills_is_read_a_few_times(tmp_path, monkeypatch):
    write(tmp_path, {"n/" * depth + "SKILL.md": CLEAN for depth in range(1, 200)} | {"n/" * 200 + "SKILL.md": HAZARD})
    opened, real = [], os.open
    monkeypatch.setattr(os, "open", lambda path, *rest, **more: opened.append(path) or real(path, *rest, **more))
    results = list(misstep.scan("n", jobs=1, cache=False))
    assert len(opened) <= 3 * 200
    assert [result.verdict for result in results] == ["block"] * 200  # each is installed with the innermost
    assert (results[0].findings, results[0].holds) == ((), ("n/n/n/n",))


def bytes_searched(hosts):
    """The length of every text that one of its own methods went through."""
    table = "".join(f"| Port {n} | https://www.port{n}x.example/tides |\n" for n in range(hosts))
    total = 0

    def count(frame, event, function):
        nonlocal total
        if frame.f_code.co_name == "line":  # it counts on from its last answer, not through the whole text
            return
        if event == "c_call" and function.__name__ in ("count", "lower", "translate", "split", "replace"):
            text = getattr(function, "__self__", None)
            total += len(text) if isinstance(text, bytes | str) and len(text) > 10_000 else 0

    sys.setprofile(count)
    try:
        scanned(CLEAN + table)
    finally:
        sys.setprofile(None)
    return total


def test_a_table_of_hosts_is_not_searched_once_for_each():
    scanned()
    assert bytes_searched(8000) <= 5 * bytes_searched(2000)
