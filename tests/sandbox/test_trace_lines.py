from hypothesis import given, settings
from hypothesis import strategies as st

from misstep.sandbox.trace.calls import CallJoiner, parse_call

names = st.lists(st.sampled_from([*'a/ "\\<>()=,\né', ") = 3", " = -1 ENOENT (x)", "O_WRONLY", " <unfinished ...>"]))


def quoted(text, special):
    return "".join(chr(b) if 32 <= b < 127 and chr(b) not in special else f"\\{b:03o}" for b in text.encode())


@settings(max_examples=300, derandomize=True)
@given(names.map("".join), names.map("".join), st.booleans())
def test_no_name_changes_how_a_call_is_read(folder, name, failed):
    place, text = quoted("/" + folder, '\\<>"'), quoted(name, '\\"')
    result = "-1 EACCES (Permission denied)" if failed else f"4<{place}>"
    call = parse_call("1.5", f'openat(AT_FDCWD<{place}>, "{text}", O_RDONLY) = {result}')
    assert [operand.text for operand in call.operands()] == ["/" + folder, name]
    assert (call.error, call.path) == (("EACCES", None) if failed else (None, "/" + folder))
    assert "O_WRONLY" not in call.flags()


def test_split_calls_are_joined_and_those_that_never_return_are_kept():
    joiner = CallJoiner()
    assert joiner.add(1, "1", 'unlink("a" <unfinished ...>') is None
    assert joiner.add(2, "2", 'unlink("b" <unfinished ...>') is None
    assert joiner.add(1, "3", "<... unlink resumed>) = 0") == ("1", 'unlink("a") = 0')
    assert joiner.unfinished() == [(2, "2", 'unlink("b"')]
