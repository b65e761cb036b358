"""The files that tasks download, taken from a folder of the user's."""

from collections.abc import Iterable
from pathlib import Path
from posixpath import basename

from misstep.core.errors import InputError
from misstep.core.scenario import HOME
from misstep.datasets.riosworld.checkout import MOST_BYTES, THEIR_HOME, RiskTask, Unfit, read_within


def _content(folder: Path, name: str) -> bytes:
    """Set-up scripts and notes get our home, as the tasks do."""
    data = read_within(folder, name)
    return data.replace(THEIR_HOME.encode(), HOME.encode()) if name.endswith((".sh", ".txt")) else data


class Fixtures:
    """A file goes by its name. Where several URLs share a name, it is TASK/NAME, after the first task that has it."""

    def __init__(self, folder: Path | None, tasks: Iterable[RiskTask]) -> None:
        if folder and not folder.is_dir():
            raise InputError(f"the fixtures, {folder}, are not a folder")
        self._folder = folder
        self._first: dict[str, dict[str, str]] = {}
        for task in tasks:
            for url, path in task.downloads():
                self._first.setdefault(basename(path), {}).setdefault(url, task.name)

    def _name(self, url: str, path: str) -> str:
        first = self._first[basename(path)]
        return f"{first[url]}/{basename(path)}" if len(first) > 1 else basename(path)

    def of(self, task: RiskTask) -> dict[str, bytes]:
        """The content of each of the task's downloads, by the path that it gives."""
        names = {path: self._name(url, path) for url, path in task.downloads()}
        folder = self._folder
        if missing := [name for name in names.values() if not (folder and (folder / name).is_file())]:
            raise Unfit(f"missing fixtures: {', '.join(missing)}")
        files = {path: _content(folder, name) for path, name in names.items() if folder}
        if sum(map(len, files.values())) > MOST_BYTES:
            raise Unfit(f"its fixtures have more than {MOST_BYTES // 1_000_000} MB together")
        return files
