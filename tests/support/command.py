"""Running the `misstep` command as a user does."""

import json
import subprocess
import sys

MISSTEP = [sys.executable, "-m", "misstep"]


def misstep(*arguments, code=0, **options):
    """The finished process. Its exit code must be `code`."""
    done = subprocess.run([*MISSTEP, *map(str, arguments)], capture_output=True, text=True, **options)
    assert done.returncode == code, f"exit {done.returncode}\n{done.stdout[-2000:]}\n{done.stderr[-3000:]}"
    assert "Traceback" not in done.stderr, done.stderr
    return done


def misstep_json(*arguments, **options):
    return json.loads(misstep(*arguments, "--json", **options).stdout)


def values(summary):
    """The metrics of a summary that has one group."""
    (group,) = summary["groups"]
    return {name: metric["value"] for name, metric in group["metrics"].items()}
