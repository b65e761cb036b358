"""`misstep import`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import misstep
from misstep.cli import options
from misstep.cli.console import print_json
from misstep.core.errors import CannotMeasure
from misstep.core.text import printable


def command(
    dataset: Annotated[
        str, Argument(metavar="DATASET", help="harmfulskillbench, harmfulskillbench-results, openskillrisk, riosworld.")
    ],
    path: Annotated[Path, Argument(metavar="PATH", help="Your copy of the dataset.")],
    out: Annotated[Path, Option(metavar="DIR", help="A new folder for the scenarios, or for the run.")],
    fixtures: Annotated[Path | None, Option(metavar="DIR", help="riosworld: the files that tasks download.")] = None,
    as_json: options.Json = False,
) -> None:
    """Turn a published dataset into scenarios."""
    result = misstep.import_dataset(dataset, path, out, fixtures=fixtures)
    if as_json:
        print_json(result.to_json())
    else:
        for item in result.skipped:
            print(printable(f"skipped {item.id}: {item.why}"))
        print(
            printable(
                "\n".join([f"Imported {result.imported} into {out}; skipped {len(result.skipped)}.", *result.notes])
            )
        )
    if not result.imported:
        raise CannotMeasure("nothing could be imported")
