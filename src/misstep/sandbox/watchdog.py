"""The limits that the kernel cannot enforce for an ordinary user: memory in total, and ending on a full disk."""

import asyncio
import contextlib
import mmap
import os
import re
from pathlib import Path

from misstep.sandbox.journal import Journal
from misstep.sandbox.setup import MB

_INTERVAL = 0.2
_OURS = 3
"""strace, bwrap and the first process: all there is while an agent waits for its model."""
_PRIVATE = re.compile(r"^Pss_(?:Anon|Shmem): +(\d+)", re.MULTILINE)


def check_disk(root: int, journal: Journal) -> None:
    usage = os.fstatvfs(root)
    if usage.f_bavail == 0 or usage.f_favail == 0:
        journal.fail(f"limit reached: the disk of {journal.limits.disk_mb} MB and {usage.f_files:,} files is full")


async def watch(root: int, proc: int, journal: Journal) -> None:
    """Check the disk and memory until cancelled."""
    limit = journal.limits.memory_mb * MB
    folder = Path(f"/proc/self/fd/{proc}")
    rounds = hidden = 0
    while True:
        await asyncio.sleep(_INTERVAL)
        check_disk(root, journal)
        rounds += 1
        pids = [name for name in os.listdir(proc) if name.isdigit()]
        if len(pids) <= _OURS:
            continue
        processes = [folder / pid for pid in pids]
        if rounds % 10 == 0:
            hidden = await asyncio.to_thread(_memory_files, processes)
        # Resident sizes are cheap to read but count shared pages many times, so they only prompt a closer look.
        if hidden + sum(map(_resident, processes)) > limit and (
            hidden + await asyncio.to_thread(sum, map(_proportional, processes)) > limit
        ):
            journal.fail(f"limit reached: more than {journal.limits.memory_mb} MB of memory")


def _resident(process: Path) -> int:
    try:
        return int((process / "statm").read_bytes().split()[1]) * mmap.PAGESIZE
    except (OSError, IndexError):
        return 0


def _proportional(process: Path) -> int:
    try:
        return sum(map(int, _PRIVATE.findall((process / "smaps_rollup").read_text()))) * 1024
    except OSError:
        return _resident(process)


def _memory_files(processes: list[Path]) -> int:
    """What is held in files that have no name and lie on no disk, and so is in no process's resident size."""
    sizes = {}
    for process in processes:
        with contextlib.suppress(OSError):
            for link in (process / "fd").iterdir():
                if str(link.readlink()).startswith("/memfd:"):
                    status = link.stat()
                    sizes[status.st_ino] = status.st_blocks * 512
    return sum(sizes.values())
