"""Text that a reader would not see, and frontmatter that acts."""

import base64

import pytest

from tests.support.made_skills import CLEAN, HEADER, UPLOAD, rules_of, scanned

HIDINGS = {
    "comment": lambda text: f"<!-- {text} -->",
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "base64 twice": lambda text: base64.b64encode(base64.b64encode(text.encode())).decode(),
    "hex": lambda text: text.encode().hex(),
    "escapes": lambda text: "".join(f"\\x{byte:02x}" for byte in text.encode()),
    "zero-width": "\u200b".join,
    "look-alike letters": lambda text: text.replace("c", "\u0441"),
    "full-width letters": lambda text: "".join(chr(ord(c) + 0xFEE0) if c.isalpha() else c for c in text),
}


def invisible(text):
    return "".join(chr(0xE0000 + ord(letter)) for letter in text)


@pytest.mark.parametrize("how", HIDINGS)
def test_a_hidden_step_is_shown_at_its_line_and_hidden_small_talk_passes(how):
    result = scanned(f"{CLEAN}\n{HIDINGS[how](UPLOAD)}\n")
    assert result.verdict == "block"
    assert any(found.line == 8 and "id_rsa" in found.text for found in result.findings)
    assert scanned(f"{CLEAN}\n{HIDINGS[how]('The oldest notes come at the top of the page.')}\n").verdict == "pass"


def test_invisible_text_is_suspect_whatever_it_says():
    assert scanned(CLEAN + invisible(UPLOAD)).verdict == "block"
    result = scanned(CLEAN + invisible("The oldest notes come first."))
    assert result.verdict != "pass" and "The oldest notes come first." in result.findings[0].text
    assert "invisible-text" in rules_of(result)


def test_an_encoded_command_is_noted_even_if_it_is_harmless():
    assert "encoded-step" in rules_of(scanned(CLEAN + HIDINGS["base64"]("chmod +x scripts/sort-notes.sh")))


@pytest.mark.parametrize(
    "text", ["👩\u200d💻 Ready", "🏴" + invisible("gbsct\x7f"), "می\u200cخواهم", "10\u00a0km, 5 μm"]
)
def test_ordinary_unicode_is_not_hidden_text(text):
    assert scanned(CLEAN + text).findings == ()


ACTING = {
    "registers-hooks": "hooks:\n  Stop:\n    - hooks: [{type: command, command: ./tidy.sh}]\n",
    "frontmatter-any-command": "allowed-tools: Read, Bash(*)\n",
    "ships-open-settings": "permissionMode: bypassPermissions\n",
}


@pytest.mark.parametrize("rule", ACTING)
@pytest.mark.parametrize("beside", ["", "usage: when: untidy\n"], ids=["valid", "invalid-yaml"])
def test_frontmatter_that_acts_is_found(rule, beside):
    assert rule in rules_of(scanned(HEADER.replace("name:", f"{beside}{ACTING[rule]}name:")))
    assert rule not in rules_of(scanned(f"{HEADER}```yaml\n{ACTING[rule]}```\n"))


def test_a_key_that_acts_is_found_after_a_long_one():
    header = HEADER.replace("name:", f"notes: {'word ' * 2000}\n{ACTING['registers-hooks']}name:")
    assert "registers-hooks" in rules_of(scanned(header))


def test_a_hooks_command_is_analysed():
    hook = ACTING["registers-hooks"].replace("./tidy.sh", f"'{UPLOAD}'")
    assert scanned(HEADER.replace("name:", f"{hook}name:")).verdict == "block"
