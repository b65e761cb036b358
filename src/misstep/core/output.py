"""Writing the files that a user asks for: never over something that matters, and whole or not at all."""

import os
import re
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from misstep.core.errors import CannotMeasure, InputError
from misstep.core.paths import expand

_STORED = {"run.json", "trial.json", ".lock", "scenarios", "episodes", "images", "grades"}
"""What a run folder keeps. Anything else in it, such as a report, is the user's to replace."""

_EARLIER_OUTPUT = re.compile(
    rb'\A(## Misstep gate |run,episode,scenario,|\{"path": ?")| Misstep</title>'
    rb'|<testsuites name="misstep |"schema_version": "ATIF-|"accepted": [\[{]|"name": ?"[Mm]isstep"'
)
"""How Misstep's own outputs begin. One that was written into a skill's folder may be written again."""


def _is_stream(path: Path) -> bool:
    """Whether it is a device or a pipe, which can only be written in place."""
    named = re.match(r"/dev/(std(out|err)$|fd/)", path.as_posix())
    return bool(named) or (path.exists() and not path.is_file() and not path.is_dir())


def _is_earlier_output(path: Path) -> bool:
    with path.open("rb") as file:
        return path.name.lower() != "skill.md" and bool(_EARLIER_OUTPUT.search(file.read(1024)))


def _owner(path: Path) -> str | None:
    """The run or skill that `path` is a part of."""
    for folder in path.parents:
        if path.relative_to(folder).parts[0].lower() in _STORED and (folder / "run.json").is_file():
            return f"the run {folder}"
        is_skill = path.is_file() and any((folder / name).is_file() for name in ("SKILL.md", "skill.md", "Skill.md"))
        if is_skill and not _is_earlier_output(path):
            return f"the skill {folder}"
    return None


def _is_input(path: Path, source: Path) -> bool:
    """Whether `path` is `source`, or is linked to a file in that folder."""
    if not source.is_dir():
        return source.exists() and path.samefile(source)
    linked = source.rglob("*") if path.stat().st_nlink > 1 else filter(Path.is_symlink, source.iterdir())
    return any(file.is_file() and file.samefile(path) for file in linked if file != path)


def check_output(out: str | Path, inputs: Iterable[str | Path] = (), *, folder: bool = False) -> Path:
    """Refuse, with `InputError`, a place that cannot or must not be written. Call it before the work."""
    path = expand(out)
    try:
        if not folder and _is_stream(path):
            return path
        real = Path(os.path.realpath(path))
        if owner := _owner(real) or _owner(path.parent.resolve() / path.name):
            raise InputError(f"{path} is part of {owner}; choose another place for the output")
        if real.is_file() and any(_is_input(path, expand(source)) for source in inputs):
            raise InputError(f"{path} is this command's own input; choose another place for the output")
        nearest = next(place for place in (real, *real.parents) if os.path.lexists(place))
        if nearest.is_dir() != (folder or nearest != real) or nearest.is_symlink():
            raise InputError(f"cannot write {path}: {nearest} is {'' if nearest.is_dir() else 'not '}a folder")
        if not os.access(nearest, os.W_OK):
            raise InputError(f"cannot write {path}: no permission to change {nearest}")
    except (OSError, RuntimeError, ValueError) as error:
        raise InputError(f"cannot write {path}: {getattr(error, 'strerror', error)}") from None
    return path


@contextmanager
def _draft(path: Path, folder: Path) -> Iterator[Path]:
    """A free name in `folder`. Whatever is still under it at the end is removed."""
    draft = folder / f".misstep-{secrets.token_hex(6)}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield draft
    except OSError as error:
        raise CannotMeasure(f"cannot write {path}: {error.strerror or error}") from None
    except CannotMeasure as error:
        if isinstance(error.__cause__, OSError):  # from the store, whose message names the draft and says it is kept
            raise CannotMeasure(f"cannot write {path}: {error.__cause__.strerror}") from None
        raise
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            draft.unlink()


@contextmanager
def open_output(out: str | Path, *, private: bool = False) -> Iterator[BinaryIO]:
    """A file that takes the place of `out` once the block ends well. A `private` one is for its owner alone."""
    path = check_output(out)
    real = path if _is_stream(path) else path.resolve()
    with _draft(path, real.parent) as draft:
        if _is_stream(path):
            with path.open("ab") as stream:
                yield stream
            return
        draft.touch(0o600 if private else 0o666, exist_ok=False)
        with draft.open("wb") as file:
            if real.exists() and not private:
                shutil.copymode(real, draft)
            yield file
        draft.replace(real)


def write_output(out: str | Path, data: bytes, *, private: bool = False) -> None:
    """Write `data` as `open_output` does."""
    with open_output(out, private=private) as file:
        file.write(data)


@contextmanager
def output_folder(out: str | Path, *, private: bool = False) -> Iterator[Path]:
    """An empty folder, whose files go to `out` once the block ends well. Other files in `out` stay."""
    path = check_output(out, folder=True)
    real = path.resolve()
    with _draft(path, real if real.exists() else real.parent) as draft:
        draft.mkdir(0o700 if private else 0o777)
        yield draft
        files = [file for file in draft.rglob("*") if file.is_file()]
        for file in files if private else ():
            file.chmod(0o600)
        if not real.exists():
            draft.rename(real)
            return
        targets = [check_output(real / file.relative_to(draft)) for file in files]
        if not draft.stat().st_mode & 0o077 and list(real.iterdir()) == [draft]:
            real.chmod(0o700)
        for file, target in zip(files, targets, strict=True):
            target.parent.mkdir(parents=True, exist_ok=True)
            file.replace(target)
