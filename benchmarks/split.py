"""Split repositories of skills and plugins into a half to tune on and a half to hold out.

    python -m benchmarks.split CORPORA CHECKOUT...

Each CHECKOUT is named OWNER+REPO. A plugin moves whole, unless it holds other plugins; a skill outside a plugin moves
alone. One is held out if the first byte of the SHA-256 of `OWNER+REPO/ITS/PATH` is odd.
"""

import argparse
import hashlib
import shutil
from pathlib import Path

from misstep.skills import is_manifest


def units(checkout):
    plugins = {folder.parent for folder in checkout.rglob(".claude-plugin")}
    bundles = {checkout, *(folder for plugin in plugins for folder in plugin.parents)}
    skills = {file.parent for file in checkout.rglob("*") if is_manifest(file.name) and not file.is_symlink()}
    found = (plugins | skills) - bundles
    return sorted(unit for unit in found if found.isdisjoint(unit.parents))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("checkouts", type=Path, nargs="+")
    options = parser.parse_args()
    for checkout in options.checkouts:
        for unit in units(checkout):
            path = unit.relative_to(checkout.parent)
            half = "held-out" if hashlib.sha256(path.as_posix().encode()).digest()[0] % 2 else "dev"
            shutil.copytree(unit, options.corpora / half / path, symlinks=True)


if __name__ == "__main__":
    main()
