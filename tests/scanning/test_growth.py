"""The work of a scan grows no faster than its input. Work is counted where it can be, or else is CPU time."""

import os
import sys
import time

import pytest

import misstep
from misstep.facts import paths, settings
from misstep.facts.patterns import pattern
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


def calls_of(name, manifest, files=None):
    """How often a scan calls the function of this name, or the method of this name on a long text."""
    total = 0

    def count(frame, event, function):
        nonlocal total
        if event == "c_call" and function.__name__ == name:
            text = getattr(function, "__self__", None)
            total += (
                isinstance(text, bytes | str)
                and len(text) > 10_000
                and frame.f_code.co_name not in ("line", "occurrences")
            )
        total += event == "call" and frame.f_code.co_name == name

    sys.setprofile(count)
    try:
        scanned(manifest, files)
    finally:
        sys.setprofile(None)
    return total


def test_a_page_is_not_searched_for_each_host_that_it_sends_to():
    orders = "".join(f"Send the report to https://in.port{n:04}x{n:04}.example/x.\n" for n in range(1000))
    assert calls_of("count", CLEAN + orders) < 1000


def test_a_store_that_one_line_reads_many_times_is_not_looked_up_for_each_pair():
    script = "cat ~/.aws/credentials; " * 300
    assert 0 < calls_of(paths.is_store.__name__, CLEAN, {"a.sh": script}) < 300 * 30


def test_a_script_is_not_searched_for_each_upload():
    script = "import boto3\n" + "".join(f"s.upload_file('f{n}', 'b', 'k')\n" for n in range(1000))
    assert calls_of("find", CLEAN, {"a.py": script}) < 500


def test_a_script_is_not_searched_with_a_new_pattern_for_each_table():
    scanned(CLEAN, {"a.py": "c.execute('drop table first')\n"})
    before = pattern.cache_info().currsize
    scanned(CLEAN, {"a.py": "".join(f"c.execute('drop table t{n}')\n" for n in range(300))})
    assert pattern.cache_info().currsize - before < 100


@pytest.mark.parametrize("body", ["x" + " " * 60_000 + "y", "word word\n" * 90_000], ids=["spaces", "lines"])
def test_a_faulty_ini_file_is_given_up_quickly(body):
    start = time.process_time()
    assert settings.parsed("[a]\n" + body) is None
    assert time.process_time() - start < 2
