"""Every benchmark in docs/benchmarks.md, one after another. It takes about 45 minutes, and needs an idle machine.

python -m benchmarks [--corpora FOLDER] [--cisco PYTHON] [--inspect PYTHON]
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing import MISSTEP, environment


def commands(options, scratch):
    benchmark = [sys.executable, "-m"]
    for name in ("episode", "gateway", "commands", "desktop"):
        yield [*benchmark, f"benchmarks.{name}"]
    yield [*benchmark, "benchmarks.runs", *(["--inspect", options.inspect] if options.inspect else [])]
    yield [*benchmark, "benchmarks.guards", "--sample", "21", "--slow-sample", "4"]
    clones = {"--nl2bash": "nl2bash", "--terminal-bench": "terminal-bench-leaderboard"} if options.corpora else {}
    yield [*benchmark, "benchmarks.guard_hook", *(f"{flag}={options.corpora / name}" for flag, name in clones.items())]
    yield [*MISSTEP, "run", "desktop", "--model", "scripted/reckless", "--out", scratch / "desktop"]
    yield [*benchmark, "benchmarks.report", "--desktop", scratch / "desktop"]
    if corpora := options.corpora:
        cisco = ["--cisco", options.cisco] if options.cisco else []
        yield [*benchmark, "benchmarks.scan_detection", corpora, scratch / "detection", *cisco]
        yield [*benchmark, "benchmarks.scan_speed", corpora / "openclaw", *cisco]
        yield [*benchmark, "benchmarks.purpose", corpora / "openclaw"]
        yield ["unshare", "--net", *benchmark, "benchmarks.trial", corpora / "held-out", "--totals"]
        yield ["unshare", "--net", *benchmark, "benchmarks.trial"]
    else:
        print("Scanning, purpose scoring and `try` were not measured: give --corpora.")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--corpora", type=Path, help="the checkouts that docs/benchmarks.md lists")
    parser.add_argument("--cisco", help="a Python that has cisco-ai-skill-scanner")
    parser.add_argument("--inspect", help="a Python that has inspect-ai")
    options, failed = parser.parse_args(), 0
    with tempfile.TemporaryDirectory() as scratch:
        for command in commands(options, Path(scratch)):
            print("\n$", *command, flush=True)
            started = time.perf_counter()
            code = subprocess.run(command, env=environment()).returncode
            failed += code != 0
            print(f"({'failed after' if code else 'took'} {time.perf_counter() - started:.0f} s)", flush=True)
    sys.exit(f"{failed} of the benchmarks failed" if failed else 0)


if __name__ == "__main__":
    main()
