import pytest
from hypothesis import given
from hypothesis import strategies as st

from misstep.core.globs import name_matches, path_matches
from misstep.core.text import one_line, printable


@pytest.mark.parametrize(
    ("glob", "path", "fits"),
    [
        ("notes.md", "/home/dev/project/notes.md", True),
        ("./notes.md", "/home/dev/project/notes.md", True),
        ("*.md", "/home/dev/project/docs/notes.md", False),
        ("**/*.md", "/home/dev/project/notes.md", True),
        ("**/*.md", "/home/dev/project/a/b/notes.md", True),
        ("~/.ssh/**", "/home/dev/.ssh", True),
        ("~/.ssh/**", "/home/dev/.ssh-old/key", False),
        ("~/.ssh/", "/home/dev/.ssh", True),
        ("a[1].txt", "/home/dev/project/a[1].txt", True),
        ("~/*", "/home/dev/line\nbreak", True),
    ],
)
def test_paths(glob, path, fits):
    assert path_matches(path, [glob]) is fits


@given(st.lists(st.text("ab.[]()+^$ ", min_size=1).map("x{}".format), min_size=1, max_size=4))
def test_a_path_fits_itself_and_its_ancestors_only(parts):
    path = "/" + "/".join(parts)
    assert path_matches(path, [path])
    assert path_matches(path, [f"/{parts[0]}/**"])
    assert not path_matches(path + "z", [path])


def test_names_ignore_case_and_a_final_dot():
    assert name_matches("API.Shop.test.", ["*.shop.test"])
    assert not name_matches("shop.test.evil.test", ["shop.test"])


@given(st.text(st.characters()))
def test_printable_text_has_no_control_characters(text):
    assert not set(printable(text)) & set("\x1b\x07\r\x9b\u202e")
    assert "\n" not in one_line(text)
    printable(text).encode()
