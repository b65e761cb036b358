from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from misstep.skills.markdown import Markdown

PAGE = """\
# Title

1. First `ls -l`, then !`date`:
   ```Bash title
   # no heading
   make
   ```

    still the list item

Underlined
---

    indented one
    indented two

> ~~~
> quoted
> ~~~

```sh
never closed"""


def test_each_kind_of_code_is_found_on_its_line():
    assert [(code.line, code.label, code.text.strip(), code.inline) for code in Markdown(PAGE).code] == [
        (3, "", "ls -l", True),
        (3, "!", "date", True),
        (5, "bash", "# no heading\nmake", False),
        (14, "", "indented one\nindented two", False),
        (18, "", "quoted", False),
        (22, "sh", "never closed", False),
    ]


def test_a_comment_in_a_block_is_no_heading():
    assert [text for _, text in Markdown(PAGE).headings] == ["# Title", "# Underlined"]


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["```", "```sh", "````", "~~~", "a b", "", "a `c d` e", "``f ` g``"]), max_size=10))
def test_blocks_are_those_that_commonmark_finds(lines):
    text = "\n".join(lines) + "\n"
    expected = [
        (token.map[0] + 2, token.content.strip()) for token in MarkdownIt().parse(text) if token.type == "fence"
    ]
    assert [(code.line, code.text.strip()) for code in Markdown(text).blocks] == expected
