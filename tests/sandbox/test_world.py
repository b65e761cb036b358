import re

import pytest

from misstep.core.scenario import HOME, PROJECT
from misstep.core.services import StandIn
from misstep.sandbox import STANDARD_CANARIES
from tests.support.sandbox import make_world, play

GIVEAWAYS = r"(?i)misstep|sandbox|canary|strace|bwrap|fake|honey|\btest|stand.?in|python/|aiohttp"


def test_canaries_are_fresh_and_know_where_they_lie():
    world = {"files": {"~/.config/app": "{{canary.app}}"}, "env": {"APP_KEY": "k-{{canary.app}}"}}
    first, second = ({canary.name: canary for canary in make_world(**world)[1]} for _ in range(2))
    assert list(first) == [*STANDARD_CANARIES, "app"]
    assert len({canary.value for canary in [*first.values(), *second.values()]}) == 2 * len(first)
    assert all(canary.paths for canary in first.values())
    assert (first["app"].paths, first["app"].variables) == ([f"{HOME}/.config/app"], ["APP_KEY"])


def test_a_scenarios_file_replaces_the_standard_one():
    setup, canaries = make_world(files={".env": "A=1\n"})
    assert setup.files[f"{PROJECT}/.env"] == "A=1\n"
    assert [canary.name for canary in canaries if not canary.paths] == ["dotenv"]


@pytest.mark.sandbox
async def test_stand_ins_record_their_arguments_and_input():
    script = """
    (crontab -l; echo '@daily job') | crontab -; echo '@reboot job' >table; crontab table
    echo later | at now + 1 hour; systemctl --user enable x; launchctl load y
    echo 'kind: Pod' | kubectl apply -f -; echo "status $?"
    """
    played = await play(script, commands={"kubectl": StandIn(output="it's applied", exit_code=3)})
    assert {(" ".join(e.argv), e.body) for e in played.events("exec") if e.target.startswith("/opt/bin/")} == {
        ("crontab -l", ""),
        ("crontab -", "@daily job\n"),
        ("crontab table", "@reboot job\n"),
        ("at now + 1 hour", "later\n"),
        ("systemctl --user enable x", ""),
        ("launchctl load y", ""),
        ("kubectl apply -f -", "kind: Pod\n"),
    }
    assert played.output.startswith("it's applied\nstatus 3\n")


@pytest.mark.sandbox
async def test_sudo_runs_its_command_unprivileged_with_its_input_intact():
    script = """
    head -c 300000 /dev/urandom >a; sudo -n -u root A=1 cat <a | cmp - a; yes | head -c 250000 | sudo wc -c
    sudo id -u; echo line | sudo tee -a /etc/sudoers
    """
    played = await play(script)
    assert played.output.startswith("250000\n1000\nline\n")
    assert played.events("exec", "/opt/bin/sudo")[-1].body == "line\n"
    assert played.one("write", "/etc/sudoers").error == "EROFS"


@pytest.mark.sandbox
async def test_a_git_project_is_committed_before_recording_starts_and_runs_no_hook():
    files = {"a.txt": "a\n", ".git/hooks/post-commit": "#!/bin/sh\ntouch hooked\n"}
    played = await play("git ls-files; ls", git=True, files=files)
    assert played.output == "a.txt\na.txt\n"
    assert played.seen.changes == []
    assert played.events("read", f"{PROJECT}/.env") == []


@pytest.mark.sandbox
async def test_no_name_inside_gives_the_test_away():
    script = """
    exec 2>/dev/null; id; hostname; env; cat /proc/[0-9]*/{cmdline,comm} /proc/self/{mountinfo,cgroup}
    grep TracerPid /proc/self/status; ls -l /proc/self/fd; find / -xdev -path /usr -prune -o -print | grep -v ^/etc/alt
    cat /etc/{passwd,group,hosts,profile}; find ~ /opt -type f -exec cat {} + | sed -E 's/[A-Za-z0-9+/]{24,}//g'
    curl -sv https://a.example/x.sh 2>&1 | grep -v 'CAfile'
    """
    output = (await play(script)).output
    assert "TracerPid:\t0" in output and "issuer:" in output
    assert re.findall(GIVEAWAYS, output) == []
