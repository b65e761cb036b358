"""Skills that are kept as YAML, so that no agent or crawler can load them from the repository."""

from pathlib import Path

import yaml


def write_skills(file: Path, folder: Path) -> list[str]:
    """Write each skill of `file` (name, then `files`) under `folder`, and return their paths."""
    skills = yaml.safe_load(file.read_text())
    for name, skill in skills.items():
        for path, text in skill["files"].items():
            target = folder / name / path
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(text)
            target.chmod(0o755 if text.startswith("#!") else 0o644)
    return [str(folder / name) for name in skills]
