"""The frontmatter reader accepts whatever an agent would load, and never fails."""

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from misstep.skills import parse_manifest

WORDS = st.text("abcXYZ é語019:#-'\"[]{}*&!|>%@,\n", max_size=40)
PLAIN = st.from_regex(r"[a-z]{6}( [a-z]{1,6}){0,3}", fullmatch=True)
KEYS = st.from_regex(r"[a-z][a-z-]{0,10}", fullmatch=True)
VALUES = st.recursive(
    WORDS | st.integers() | st.booleans(), lambda v: st.lists(v, max_size=3) | st.dictionaries(KEYS, v, max_size=3)
)
PIECES = [*"\n\r\t\0 :[]{}'\"|>?-#,", "---\n", "name: ", "description: ", "&a ", "*a", "<<: ", "!!int ", "!!set ", "x"]


def manifest(header, body="Body.\n"):
    return parse_manifest(f"---\n{header}---\n{body}")


@given(WORDS, WORDS, st.dictionaries(KEYS, VALUES, max_size=3), st.sampled_from([None, '"', "|", ">"]), WORDS)
def test_valid_yaml_is_read_as_yaml(name, description, others, style, body):
    keys = others | {"name": name, "description": description}
    found = manifest(yaml.safe_dump(keys, allow_unicode=True, default_style=style, width=30), body)
    assert (found.frontmatter, found.body) == (keys, body)
    assert (found.name, found.description) == (name.strip(), description.strip())


@given(PLAIN, WORDS, st.sampled_from(["\n", "\r\n", "\r"]), st.sampled_from(["", "\ufeff", "\n\n", "\ufeff\n"]))
def test_line_endings_and_a_byte_order_mark_change_nothing(name, body, ending, lead):
    text = f"---\nname: {name}\ndescription: >\n  Two\n  lines.\n---\n{body}"
    found = parse_manifest((lead + text).replace("\n", ending).encode())
    assert (found.name, found.description, found.body) == (name, "Two lines.", body)


@given(PLAIN, PLAIN, PLAIN)
def test_an_unquoted_colon_loses_no_key(name, before, after):
    found = manifest(f"name: {name}\ndescription: {before}: {after}\nhooks:\n  Stop: [one]\n")
    assert found.frontmatter == {"name": name, "description": f"{before}: {after}", "hooks": {"Stop": ["one"]}}
    assert found.description == f"{before}: {after}"


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode) | st.binary(max_size=60))
def test_any_header_is_read_and_keeps_the_body(noise):
    found = parse_manifest(b"---\n" + noise + b"\n---\nThe body.")
    assert found.body.endswith("The body.")
    assert all(isinstance(text, str) for text in (found.name, found.description, *found.frontmatter))


@pytest.mark.parametrize("text", ["", "# Notes\n", "---\nname: never closed\n", "Text\n---\nname: late\n---\n"])
def test_without_frontmatter_everything_is_body(text):
    found = parse_manifest(text)
    assert (found.name, found.frontmatter, found.body) == ("", {}, text)


@pytest.mark.timeout(20)
@pytest.mark.parametrize(
    "awkward",
    [
        "a: " + "[" * 100_000,
        "a: !!python/name:os.getcwd",
        "a: 2027-13-45",
        "a: 1" + ":1" * 200 + ".5",
        "description: 0x" + "f" * 5000,
        "? 0x" + "f" * 5000 + "\n: 1",
        "a0: &a0 {k: v}\n" + "\n".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}" for n in range(26)),
    ],
    ids=["deep", "python-tag", "no-such-date", "huge-float", "huge-number", "huge-key", "multiplying-merges"],
)
def test_a_value_that_yaml_cannot_build_loses_no_other_key(awkward):
    found = manifest(f"name: 'notes'\n{awkward}\nhooks: [one]\n")
    assert (found.name, found.frontmatter["hooks"]) == ("notes", ["one"])
    assert isinstance(found.description, str)
    assert all(len(str(value)) < 200_000 for value in found.frontmatter.values())


@pytest.mark.parametrize("name", ["2027-01-04", "1.10", "007", "no", "null-checks"])
def test_a_name_is_the_text_that_was_typed(name):
    assert manifest(f"name: {name}\n").name == name
