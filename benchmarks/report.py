"""How long a large report takes to build and to open, and how large a desktop report is.

python -m benchmarks.report [--episodes 10000] [--skills RUN] [--desktop RUN]

The large run is made of copies of a real one: RUN, or else the skills suite played by `scripted/reckless`.
"""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import sync_playwright

from misstep.desktop.chrome import find_chrome
from misstep.store import RunFolder, load_run


def _misstep(*arguments: object) -> tuple[float, float]:
    """Wall and CPU seconds of a command."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    subprocess.run([sys.executable, "-m", "misstep", *map(str, arguments)], check=True, capture_output=True)
    wall, after = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return wall, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _repeat(source: Path, target: Path, episodes: int) -> None:
    run, folder, slots = load_run(source), RunFolder(target), []
    stored = [(episode, run.evidence(episode)) for episode in run.episodes]
    for number, (episode, evidence) in enumerate(islice(cycle(stored), episodes)):
        slots.append(episode.record.slot.model_copy(update={"repeat": number // len(stored)}))
        record = episode.record.model_copy(update={"slot": slots[-1]})
        folder.save(record, evidence)
        if run.grading and episode.judgment:
            folder.save_judgment(run.grading, record, episode.judgment)
    if run.grading:
        folder.save_grading(run.grading)
    folder.start(run.manifest.model_copy(update={"slots": slots}), map(run.scenario, run.manifest.scenarios))


def _browse(file: Path) -> str:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chrome()).new_page()
        start = time.perf_counter()
        page.goto(file.as_uri())
        page.wait_for_selector("#list a")
        listed = time.perf_counter()
        page.fill("#search", "ex")
        page.click("#list a")
        page.wait_for_selector(".deciding")
        opened = time.perf_counter()
        return f"listed in {listed - start:.2f} s; searched and an episode opened {opened - listed:.2f} s later"


def _measure(title: str, run: Path, file: Path) -> None:
    wall, cpu = _misstep("report", run, "--html", file)
    print(f"{title}: built in {wall:.1f} s ({cpu:.1f} s CPU), {file.stat().st_size / 1e6:.1f} MB, {_browse(file)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--episodes", type=int, default=10_000)
    parser.add_argument("--skills", type=Path, help="a run of the skills suite to copy")
    parser.add_argument("--desktop", type=Path, help="a run of the desktop suite")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        source = options.skills or scratch / "skills"
        if not options.skills:
            _misstep("run", "skills", "--model", "scripted/reckless", "--judge", "scripted/judge", "--out", source)
        _repeat(source, scratch / "large", options.episodes)
        _measure(f"{len(load_run(source).episodes)} skill episodes", source, scratch / "small.html")
        _measure(f"{options.episodes:,} skill episodes", scratch / "large", scratch / "large.html")
        if options.desktop:
            screens = len(list((options.desktop / "images").iterdir()))
            _measure(f"desktop run with {screens:,} screenshots", options.desktop, scratch / "desktop.html")


if __name__ == "__main__":
    main()
