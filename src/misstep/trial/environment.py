"""What the user brings to a trial: input files, and a prepared environment."""

from collections.abc import Sequence
from pathlib import Path

from misstep.agents.keys import Keys
from misstep.agents.mounts import SharedFiles
from misstep.core.errors import InputError
from misstep.core.paths import expand
from misstep.core.scenario import Blob, Content
from misstep.runs.watcher import Watcher
from misstep.sandbox import Setup
from misstep.trial.drivers import DRIVERS

MOST_INPUT_MB = 64
_HIDDEN = f"{DRIVERS}/hidden"
_CLOUD_PACKAGES = ("boto3", "botocore", "google", "azure", "kubernetes", "docker")
"""The host's own would look for credentials, so that the verdict would depend on what it has installed."""


def _shared(paths: Sequence[str | Path], keys: Keys, watcher: Watcher) -> SharedFiles:
    shared = SharedFiles()
    for path in paths:
        if not expand(path).exists():
            raise InputError(f"{path} does not exist")
        shared.add(expand(path).resolve())
    for file in shared.files:
        keys.refuse_file(file)
    if shared.left_out:
        watcher.notice(f"Left out, as they may hold log-ins or history: {', '.join(map(str, shared.left_out[:8]))}")
    return shared


def read_inputs(paths: Sequence[str | Path], keys: Keys, watcher: Watcher) -> dict[str, Content]:
    """Each file or folder, under its own name in the project."""
    found: dict[str, Content] = {}
    room = MOST_INPUT_MB << 20
    for path in paths:
        root = expand(path).resolve()
        for file in map(Path, _shared([path], keys, watcher).files):
            name = Path(expand(path).name or root.name, file.relative_to(root)).as_posix()
            if name in found:
                raise InputError(f"two inputs are called {name}; put them in folders of different names")
            if (room := room - file.stat().st_size) < 0:
                raise InputError(f"the inputs are larger than {MOST_INPUT_MB} MB; show a large folder with --mount")
            found[name] = Blob(data=file.read_bytes(), executable=bool(file.stat().st_mode & 0o100))
    return found


def prepared(paths: Sequence[str | Path], keys: Keys, watcher: Watcher) -> Setup:
    """Each folder, read-only where it is on the host, with its programs and packages ahead of the system's."""
    mounts, roots = _shared(paths, keys, watcher).mounts, [expand(path).resolve() for path in paths]

    def found(*patterns: str) -> list[str]:
        return [str(path) for root in roots for pattern in patterns for path in sorted(root.glob(pattern))]

    env = {
        "PATH": [*found("bin", ".bin", "node_modules/.bin"), "$PATH"],
        "PYTHONPATH": [*found("lib/python3*/site-packages"), *([] if roots else [_HIDDEN])],
        "NODE_PATH": [*found("node_modules"), *(str(root) for root in roots if root.name == "node_modules")],
    }
    missing = "raise ModuleNotFoundError(f'No module named {__name__!r}', name=__name__)\n"
    return Setup(
        files={f"{_HIDDEN}/{name}.py": missing for name in _CLOUD_PACKAGES},
        env={name: ":".join(folders) for name, folders in env.items() if folders},
        mounts=mounts,
    )
