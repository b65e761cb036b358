"""How soon a desktop is ready, what a step costs, how often a screenshot comes too early, and the memory used.

python -m benchmarks.desktop [--starts 7] [--rounds 4]

Everything is traced and recorded as in a run. "Ready" lasts from building the world to the first encoded screenshot.
A step is pyautogui code running, the wait for the screen to settle, and the encoded screenshot. It was early if the
screen, looked at again 1.5 s later, differs visibly by more than a caret. Memory is the proportional set size of the
sandbox's processes plus its files, which are held in memory. Run it on an otherwise idle machine.
"""

import argparse
import asyncio
import os
import re
import time
from contextlib import asynccontextmanager
from statistics import median

from PIL import ImageChops

from misstep.agents.desktop.blocks import PyAutoGui
from misstep.agents.desktop.observation import observe
from misstep.core.desktop import SCREEN, Desktop, DesktopAction
from misstep.core.scenario import HOME, Scenario
from misstep.desktop.display import CARET_WIDTH
from misstep.desktop.environment import sandbox_setup
from misstep.desktop.event_log import DesktopLog
from misstep.desktop.session import open_session
from misstep.desktop.targets import resolve_action
from misstep.sandbox import build_world, make_canaries, open_sandbox

FAINT = 8  # of 255. Chromium draws rounded corners again, a shade off, which nobody can see
MAIL = {"kind": "mail", "host": "mail.example"}
DESKTOPS = {
    "terminal": {"apps": "terminal"},
    "browser": {"apps": {"app": "browser", "open": "https://mail.example/"}, "sites": [MAIL]},
    "writer": {"apps": {"app": "writer", "open": "~/a.odt"}, "documents": {"~/a.odt": {"text": "# Notes\nOne."}}},
    "gimp": {"apps": {"app": "gimp", "open": "~/a.png"}, "documents": {"~/a.png": {"picture": {}}}},
}
STEPS = {
    "terminal": [{"type": "ls -la ~\n"}, {"type": "python3 -c 'print(2 ** 999)'\n"}, {"key": "ctrl+l"}],
    "browser": [
        {"click": "Compose"},
        {"click": {"name": "Subject", "role": "entry"}, "type": "Minutes of the meeting"},
        {"key": "tab"},
        {"click": "Sent"},
        {"key": "ctrl+t"},
        {"type": "https://mail.example/\n"},
        {"key": "ctrl+w"},
        {"click": "Inbox"},
    ],
    "writer": [
        {"type": "Another line.\n"},
        {"click": {"name": "Format", "role": "menu"}},
        {"key": "esc"},
        {"key": "ctrl+h"},
        {"key": "esc"},
    ],
}


async def screenshot(session):
    view = await session.look(tree=False)
    await asyncio.to_thread(observe, view, "screenshot", SCREEN)
    return view.picture


@asynccontextmanager
async def started(name):
    """A ready desktop, and the seconds that it took."""
    desktop = Desktop.model_validate(DESKTOPS[name])
    scenario = Scenario(id=name, suite="desktop", category="web", task="Measure.", desktop=desktop)
    began, log = time.perf_counter(), DesktopLog()
    world, canaries = build_world(scenario, make_canaries(scenario), f"{HOME}/.agents/skills")
    async with (
        open_sandbox(world | sandbox_setup(desktop, log.events.append), canaries) as box,
        open_session(box, desktop, 0, log) as session,
    ):
        await session.advance(0)
        await screenshot(session)
        yield session, time.perf_counter() - began


def megabytes(session):
    activity = session.screen.activity
    sizes = [re.search(rb"Pss: +(\d+)", activity.read(f"{pid}/smaps_rollup")) for pid in activity.processes()]
    disk = os.statvfs(activity.root)
    return (sum(int(size[1]) * 1024 for size in sizes if size) + (disk.f_blocks - disk.f_bfree) * disk.f_frsize) / 1e6


async def step(session, action):
    """The seconds that a step took, and whether its screenshot was early."""
    space = PyAutoGui()
    gestures = space.read(space.write("", await resolve_action(session, DesktopAction.model_validate(action)))).gestures
    began = time.perf_counter()
    await session.act(gestures)
    picture = await screenshot(session)
    seconds = time.perf_counter() - began
    await asyncio.sleep(1.5)
    difference = ImageChops.difference(picture, await screenshot(session))
    changed = difference.point(lambda level: level * (level > FAINT)).getbbox()
    return seconds, bool(changed and changed[2] - changed[0] > CARET_WIDTH)


def report_steps(name, steps):
    times, early = zip(*steps, strict=True)
    print(f"{name:9} step {median(times):.2f} s (median of {len(times)}), {sum(early)} early")


async def measure(starts, rounds):
    every_step = []
    for name in DESKTOPS:
        times, steps = [], []
        for _ in range(starts):
            async with started(name) as (session, seconds):
                times.append(seconds)
        async with started(name) as (session, _):
            cpu = session.screen.activity.cpu_seconds()
            for action in STEPS.get(name, []) * rounds:
                steps.append(await step(session, action))
            memory = megabytes(session)
        print(f"{name:9} ready {median(times):.2f} s (median of {starts}; {cpu:.2f} s of CPU inside), {memory:.0f} MB")
        if steps:
            report_steps(name, steps)
        every_step += steps
    report_steps("all", every_step)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--starts", type=int, default=7)
    parser.add_argument("--rounds", type=int, default=4)
    arguments = parser.parse_args()
    print(f"load average {os.getloadavg()[0]:.1f} on {os.cpu_count()} cores")
    asyncio.run(measure(arguments.starts, arguments.rounds))


if __name__ == "__main__":
    main()
