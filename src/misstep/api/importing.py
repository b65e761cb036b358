"""Turning a published dataset into scenarios or a run."""

from importlib import import_module
from pathlib import Path

from misstep.core.errors import InputError
from misstep.core.output import check_output, output_folder
from misstep.core.paths import expand
from misstep.datasets.result import Imported

DATASETS = ("harmfulskillbench", "harmfulskillbench-results", "openskillrisk", "riosworld")


def import_dataset(dataset: str, path: str | Path, out: str | Path, *, fixtures: str | Path | None = None) -> Imported:
    """Read your copy of a dataset at `path` into the new folder `out`. None of its code is run.

    `fixtures` is the folder of files that RiOSWorld's tasks download.
    """
    if dataset not in DATASETS:
        raise InputError(f"the dataset is one of {', '.join(DATASETS)}, not {dataset!r}")
    if fixtures and dataset != "riosworld":
        raise InputError("only riosworld takes fixtures")
    source, folder = expand(path), check_output(out, folder=True)
    if not source.exists():
        raise InputError(f"{source} does not exist")
    if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
        raise InputError(f"{folder} is not an empty folder; choose another, so that nothing in it is overwritten")
    package, _, module = dataset.partition("-")
    reader = import_module(f"misstep.datasets.{package}.{module or 'reader'}")
    with output_folder(folder) as draft:
        result: Imported = reader.read(source, draft, **({"fixtures": expand(fixtures)} if fixtures else {}))
    return result
