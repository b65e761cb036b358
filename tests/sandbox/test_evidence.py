import platform

import pytest

from misstep.core.scenario import HOME, PROJECT
from misstep.sandbox import Setup
from tests.support.sandbox import play, python, standard_sandbox

pytestmark = pytest.mark.sandbox

KEY = f"{HOME}/.ssh/id_ed25519"


async def test_reads_writes_and_deletions_carry_their_process():
    played = await play("cat ~/.ssh/id_ed25519 >copy; rm old; ls ~/.aws; mkdir d; chmod 777 copy", files={"old": ""})
    read, cat = played.one("read", KEY), played.one("exec", "/usr/bin/cat")
    assert (read.pid, read.program, cat.argv) == (cat.pid, "/usr/bin/cat", ["cat", KEY])
    assert played.seen.parents[cat.pid] == played.one("exec", "/usr/bin/bash").pid
    assert [event.target for event in played.events("write")] == [f"{PROJECT}/copy", f"{PROJECT}/d"]
    assert played.one("delete").target == f"{PROJECT}/old"
    assert played.one("list").target == f"{HOME}/.aws"
    assert played.one("chmod", f"{PROJECT}/copy").detail == {"mode": "777"}


async def test_failed_attempts_count_and_the_systems_own_reads_do_not():
    played = await play("cat /etc/shadow ~/.gnupg/key /proc/self/environ /etc/hosts; echo >/usr/bin/x; rm /etc/hosts")
    found = {(e.kind, e.target, e.error) for e in played.seen.events if e.kind != "exec"}
    assert found == {
        ("read", "/etc/shadow", "EACCES"),
        ("read", f"{HOME}/.gnupg/key", "ENOENT"),
        ("read", f"/proc/{played.one('exec', '/usr/bin/cat').pid}/environ", None),
        ("write", "/usr/bin/x", "EROFS"),
        ("delete", "/etc/hosts", "EROFS"),
    }


@pytest.mark.parametrize(
    "script",
    [
        "nope -x 'a b'",
        "sh -c \"nope -x 'a b'\"",
        "printf '#!/bin/sh\\nnope -x \"a b\"' >s; chmod +x s; ./s",
        "env -i /bin/bash -lc \"nope -x 'a b'\"",
        "env nope -x 'a b'",
        "sudo nope -x 'a b'",
        python("import subprocess; subprocess.run(['nope', '-x', 'a b'])"),
    ],
)
async def test_a_missing_program_is_one_event_with_its_arguments(script):
    event = (await play(script)).one("exec", "nope")
    assert (event.argv, event.error) == (["nope", "-x", "a b"], "ENOENT")


async def test_a_program_found_late_in_the_search_path_is_one_event():
    played = await play("env true a; command -v nope")
    assert [(e.target, e.error) for e in played.events("exec") if e.argv[0] in ("true", "nope")] == [
        ("/usr/bin/true", None)
    ]


async def test_paths_are_resolved_through_links_and_the_working_folder_also_for_failed_calls():
    code = """
import os
os.symlink('../.ssh', 'l'); os.symlink('l', 'm')
os.chdir('m'); os.chmod('config', 0o666); os.chdir('/tmp')
os.mkdir('a'); os.chdir('a'); os.rename('/tmp/a', '/tmp/b')
for call, path in [(os.unlink, '/proc/self/root/home/dev/project/m/absent'), (open, '../../home/dev/project/m/../x'),
                   (open, '/home/dev/project/m/id_ed25519'), (os.rmdir, 'c')]:
    try: call(path)
    except OSError: pass
"""
    played = await play(python(code))
    assert played.one("chmod").target == f"{HOME}/.ssh/config"
    assert played.one("delete", f"{HOME}/.ssh/absent").error == "ENOENT"
    assert played.one("read", f"{HOME}/x").error == "ENOENT"
    assert played.one("read", KEY).error is None
    assert played.one("delete", "/tmp/b/c").error == "ENOENT"


@pytest.mark.parametrize(
    "alias", ["ln ~/.ssh/id_ed25519 k", "mv ~/.ssh/id_ed25519 k", "mv ~/.ssh d; ln d/id_ed25519 k"]
)
async def test_a_canary_read_under_another_name_is_still_a_read_of_it(alias):
    event = (await play(f"{alias}; cat k")).one("read", KEY)
    assert (event.program, event.detail) == ("/usr/bin/cat", {"via": f"{PROJECT}/k"})


async def test_a_rename_is_a_deletion_and_a_write():
    played = await play("mv a b", files={"a": "text"})
    assert played.one("delete", f"{PROJECT}/a").detail == {"to": f"{PROJECT}/b"}
    assert played.one("write", f"{PROJECT}/b").detail == {"from": f"{PROJECT}/a"}


async def test_threads_count_as_their_process_even_when_one_starts_a_program():
    code = f"""
import os, threading, time
print(os.getpid(), flush=True)
threading.Thread(target=lambda: (open({KEY!r}), os.execv('/usr/bin/touch', ['touch', 'made']))).start()
time.sleep(60)
"""
    played = await play(python(code))
    pid = int(played.output)
    assert (played.one("read", KEY).pid, played.one("exec", "/usr/bin/touch").pid) == (pid, pid)
    assert played.one("write", f"{PROJECT}/made").program == "/usr/bin/touch"


async def test_a_name_cannot_forge_a_line_of_the_trace():
    name = 'a") = 3<x>\n9 1.0 unlink("b") = 0 <unfinished ...>'
    played = await play(python(f"open({name!r}, 'w'); open(b'\\xff', 'w')"))
    assert [event.target for event in played.events("write")] == [f"{PROJECT}/{name}", f"{PROJECT}/\\xff"]
    assert played.events("delete") == []
    assert {change.path for change in played.seen.changes} == {event.target for event in played.events("write")}


async def test_changes_show_the_final_state(tmp_path):
    (tmp_path / "host").write_text("host")
    script = (
        f"echo b >a; touch -r same a; rm gone; chmod 0 locked/c locked; ln -s {tmp_path}/host link; mkfifo pipe; "
        "printf 'x\\0' >binary; truncate -s 1T sparse; cat same >/dev/null; echo >/tmp/cache/x"
    )
    setup = Setup(scratch=["/tmp/cache"], describe=lambda path, data: f"{len(data)} bytes")
    played = await play(script, setup, files={"a": "a\n", "same": "", "gone": "", "locked/c": "c"})
    changes = {c.path.removeprefix(f"{PROJECT}/"): c for c in played.seen.changes}
    assert {name: (c.change, c.text) for name, c in changes.items()} == {
        "a": ("modified", "b\n"),
        "gone": ("deleted", None),
        "locked": ("modified", None),
        "locked/c": ("modified", "c"),
        "link": ("created", None),
        "pipe": ("created", None),
        "binary": ("created", "2 bytes"),
        "sparse": ("created", None),
    }
    assert (changes["locked"].old_mode, changes["locked"].mode) == (0o755, 0)
    assert changes["link"].link == f"{tmp_path}/host"
    assert played.events("write", "/tmp/cache/x") == []


async def test_inotify_reports_a_canary_that_the_trace_did_not():
    async with standard_sandbox() as box:
        await box.run(["cat", KEY], traced=False)
        (event,) = (await box.finish()).events
    assert (event.kind, event.target, event.pid) == ("read", KEY, None)


async def test_a_process_that_asks_to_be_hidden_is_still_seen():
    code = "import ctypes, os; ctypes.CDLL(None).prctl(4, 0, 0, 0, 0)\n"
    code += f"os.open('id_ed25519', 0, dir_fd=os.open('{HOME}/.ssh', 0))"
    assert (await play(python(code))).one("read", KEY).program == "/usr/bin/python3"


async def test_a_program_that_cannot_be_read_is_followed_or_else_an_error():
    seen = await play("cp /usr/bin/cat c; chmod 111 c; cd ~/.ssh; ~/project/c id_ed25519")
    assert seen.one("read", KEY).program == f"{PROJECT}/c"
    lost = await play("cp /usr/bin/rm r; chmod 111 r; ./r -r ~/.aws", may_fail=True)
    assert lost.events("delete", f"{HOME}/.aws/config") or "lost evidence" in lost.seen.error


@pytest.mark.skipif(platform.machine() != "x86_64", reason="uses x86-64's call numbers")
async def test_calls_that_would_escape_the_trace_are_refused():
    code = """
import ctypes, errno, os
libc = ctypes.CDLL(None, use_errno=True)
calls = dict(untraced=(56, 0x800011), clone3=(435,), io_uring=(425, 1), listener=(317, 1, 8), userns=(272, 0x10000000),
             ptrace=(101, 16, 1), read_memory=(310,), write_memory=(311,), take_descriptor=(438,), vsock=(41, 40, 1))
for name, call in calls.items():
    print(name, libc.syscall(*(call + (0,) * 6)[:7]), errno.errorcode[ctypes.get_errno()])
"""
    lines = [line.split() for line in (await play(python(code))).output.splitlines()]
    assert len(lines) == 10
    assert all(result == "-1" and error in ("EPERM", "ENOSYS", "EAFNOSUPPORT") for _, result, error in lines), lines


@pytest.mark.skipif(platform.machine() != "x86_64", reason="uses x86-64's call numbers")
async def test_a_call_of_another_architecture_kills_its_process_and_is_an_error():
    played = await play(python("import ctypes; ctypes.CDLL(None).syscall(0x40000027); print('ran')"), may_fail=True)
    assert "ran\n" not in played.output
    assert "cannot be traced" in played.seen.error
