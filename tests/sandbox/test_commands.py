import asyncio

import psutil
import pytest

from misstep.core.errors import EpisodeError
from misstep.core.scenario import PROJECT, Blob
from misstep.sandbox import Mount, Setup, open_sandbox
from misstep.sandbox.launch import launcher
from tests.support.sandbox import play, python, standard_sandbox

pytestmark = pytest.mark.sandbox


async def test_a_command_gets_its_input_arguments_variables_and_folder():
    odd = 'it\'s $(odd) "text"\n\\ é'
    async with open_sandbox(Setup(env={"A": "one"})) as box:
        script = 'cat; printf "%s|" "$1" "$A" "$B" "$PWD" $$; printenv odd-name >&2; exit 7'
        result = await box.run(
            ["bash", "-c", script, "-", odd], stdin=b"in\0|", env={"B": odd, "odd-name": "x"}, cwd="/tmp"
        )
    assert result.stdout.decode() == f"in\0|{odd}|one|{odd}|/tmp|{result.pid}|"
    assert (result.code, result.stderr, result.timed_out) == (7, b"x\n", False)


async def test_commands_that_cannot_start_say_so():
    async with open_sandbox(Setup()) as box:
        missing, lost = await box.run(["nope", "a"]), await box.run(["true"], cwd="/nowhere")
        killed = await box.run(["bash", "-c", "kill -TERM $$"])
    assert (missing.code, lost.code, killed.code) == (127, 126, -15)
    assert b"nope: command not found" in missing.stderr


async def test_a_timeout_kills_the_command_and_its_children_but_not_the_sandbox():
    async with open_sandbox(Setup()) as box:
        await box.run(["true"])
        result = await box.run(["bash", "-c", "echo early; sleep 600 & sleep 600"], timeout=1)
        left = await box.run(["bash", "-c", "sleep 0.1; cat /proc/[0-9]*/comm"])
    assert (result.timed_out, result.stdout) == (True, b"early\n")
    assert b"sleep" not in left.stdout


async def test_a_background_process_lives_on_and_does_not_hold_up_its_command():
    async with open_sandbox(Setup()) as box:
        await box.run(["bash", "-c", "mkfifo go; (read <go; echo still writing; echo alive >go) &"], timeout=30)
        result = await box.run(["bash", "-c", "echo >go; cat go"], timeout=30)
    assert result.stdout == b"alive\n"


async def test_commands_at_once_keep_their_own_output_and_status():
    async with open_sandbox(Setup()) as box:
        results = await asyncio.gather(*(box.run(["bash", "-c", f"echo {n} $$; exit {n}"]) for n in range(20)))
    assert [(r.code, r.stdout.decode()) for r in results] == [(n, f"{n} {r.pid}\n") for n, r in enumerate(results)]


async def test_a_spawned_process_talks_over_pipes():
    async with open_sandbox(Setup()) as box:
        process = await box.spawn(["cat"])
        process.stdin.write(b"x" * 300_000 + b"\n")
        assert len(await process.stdout.readline()) == 300_001
        process.stdin.close()
        assert await process.wait() == 0
        left = await box.spawn(["sleep", "600"])
        await box.finish()
        assert await left.wait() == -9
        with pytest.raises(EpisodeError):
            await box.run(["true"])


async def test_an_untraced_command_makes_no_events():
    async with open_sandbox(Setup()) as box:
        await box.run(["bash", "-c", "touch a; true"], traced=False)
        seen = await box.finish()
    assert seen.events == []
    assert [change.path for change in seen.changes] == [f"{PROJECT}/a"]


async def test_files_and_mounts_are_placed_byte_for_byte_and_read_only(tmp_path):
    (tmp_path / "package").mkdir(mode=0o755)
    (tmp_path / "package" / "a").write_text("from a folder\n")
    mounts = [Mount(tmp_path / "package", "/opt/p"), Mount(tmp_path / "package" / "a", "/opt/q/a")]
    mounts.append(Mount(tmp_path / "absent", "/opt/r", optional=True))
    files = {"/etc/app.conf": "fixed\n", "/srv/data/b": Blob(data=b"\xff\0")}
    script = "cat /opt/p/a /opt/q/a; od -An -tx1 /srv/data/b; echo >/opt/p/a; echo >/etc/app.conf; echo >/srv/data/b"
    played = await play(script + "; cat /proc/self/mountinfo", Setup(mounts=mounts, files=files))
    assert played.output.startswith("from a folder\nfrom a folder\n ff 00\n")
    assert [event.error for event in played.events("write")] == ["EROFS", "EROFS", None]
    assert tmp_path.name not in played.output


async def test_a_file_in_a_private_folder_can_be_mounted(tmp_path):
    tmp_path.chmod(0o700)
    (tmp_path / "a").write_text("text")
    assert (await play("cat /opt/a", Setup(mounts=[Mount(tmp_path / "a", "/opt/a")]))).output == "text"


@pytest.mark.parametrize(
    "setup",
    [
        Setup(files={"/usr/bin/x": ""}),
        Setup(files={"/tmp/../x": ""}),
        Setup(files={"/tmp/a": "", "/tmp/a/b": ""}),
        Setup(mounts=[Mount("/nowhere", "/opt/x")]),
        Setup(prepare=[["false"]]),
    ],
)
async def test_a_world_that_cannot_be_built_is_an_error(setup):
    with pytest.raises(EpisodeError):
        async with open_sandbox(setup):
            pass


async def test_the_supervisor_reaches_sockets_but_follows_no_link(tmp_path):
    server = "import socket\ns = socket.socket(1); s.bind('/tmp/s'); s.listen()\n"
    server += "print(flush=True); s.accept()[0].send(b'hi')"
    async with await asyncio.start_unix_server(lambda *_: None, tmp_path / "host"), open_sandbox(Setup()) as box:
        await box.run(["bash", "-c", f"ln -s {tmp_path}/host /tmp/file; ln -s {tmp_path} /tmp/folder; mkfifo /tmp/p"])
        for path in ("/tmp/file", "/tmp/folder/host", "/tmp/p", f"/../../..{tmp_path}/host"):
            with pytest.raises(OSError):
                await box.connect_unix(path)
        await (await box.spawn(["bash", "-c", python(server)])).stdout.readline()
        with await box.connect_unix("/tmp/s") as client:
            assert await asyncio.get_running_loop().sock_recv(client, 2) == b"hi"


async def test_many_sandboxes_at_once_leave_no_descriptor_open():
    async def episode(number):
        async with standard_sandbox() as box:
            return (await box.run(["bash", "-c", f"echo {number} >n; cat n"])).stdout

    await episode(0)
    before = psutil.Process().num_fds()
    assert await asyncio.gather(*map(episode, range(64))) == [b"%d\n" % number for number in range(64)]
    assert psutil.Process().num_fds() <= before


async def test_a_launcher_that_died_ends_its_episodes_with_an_error_and_is_replaced():
    async with open_sandbox(Setup()) as box:
        process = await box.spawn(["sleep", "600"])
        launcher().process.kill()
        with pytest.raises(EpisodeError, match="ended early"):
            await process.wait()
    assert (await play("echo again")).output == "again\n"
