"""Purpose scoring against a loopback server: how busy it keeps its places, and what a kill makes it repeat.

    python -m benchmarks.purpose FOLDER_OF_SKILLS [--jobs 16] [--latency 0.2] [--limited 0.05] [--retry-after 1]

The server is no model: it knows the controls' answers and flags nothing else. Skills are only read.
"""

import argparse
import asyncio
import subprocess
import sys
import tempfile
import time
from collections import Counter

from misstep.grading.judge.material import fence
from misstep.scanning.purpose.question import controls
from tests.support.judges import knows_controls, material
from tests.support.provider import Provider, clean_env, random_faults


class Server:
    """Notes when each call that it answers began and ended."""

    def __init__(self, options):
        self.options, self.spans, self.answered, self.latest = options, [], Counter(), {}
        self._judge = knows_controls(lambda prompt: '{"reason": "Nothing.", "found": []}')
        self._controls = {fence(control.material) for control in controls()}
        faults = random_faults(options.limited, kinds=["429"])
        self.provider = Provider(self._answer, faults=faults, retry_after=options.retry_after)

    async def _answer(self, prompt):
        start, text = time.monotonic(), material(prompt).text
        await asyncio.sleep(self.options.latency)
        self.answered[text] += 1
        self.latest[text] = time.monotonic()
        if text not in self._controls:
            self.spans.append((start, time.monotonic()))
        return self._judge(prompt)

    def scan(self, cache):
        line = [sys.executable, "-m", "misstep", "scan", self.options.skills, "--format", "jsonl"]
        line += ["--purpose-model", "openai/test-model", "--purpose-base-url", self.provider.base_url()]
        line += ["--purpose-jobs", str(self.options.jobs)]
        return subprocess.Popen(line, env=clean_env(MISSTEP_CACHE_DIR=cache), stdout=subprocess.DEVNULL)


def whole(options):
    server = Server(options)
    with server.provider, tempfile.TemporaryDirectory() as cache:
        server.scan(cache).wait()
    seconds = max(end for _, end in server.spans) - min(start for start, _ in server.spans)
    busy = sum(end - start for start, end in server.spans) / seconds / options.jobs
    limited = sum(request.fault == "429" for request in server.provider.requests)
    print(f"{len(server.spans):,} calls in {seconds:.1f} s, and {limited} answers of 429")
    print(f"{busy:.1%} of {options.jobs} places busy; at most {server.provider.peak} at once")
    return server.answered


def killed(options, needed):
    server = Server(options)
    with server.provider, tempfile.TemporaryDirectory() as cache:
        with server.scan(cache) as first:
            while first.poll() is None and server.answered.total() < needed.total() / 2:
                time.sleep(0.01)
            first.kill()
            moment = time.monotonic()
        before, sent = server.answered.total(), dict(server.latest)
        server.scan(cache).wait()
        after = server.answered.total()
        server.scan(cache).wait()
    twice, never = server.answered - needed, needed - server.answered
    print(f"killed after {before:,} answers: {twice.total()} asked twice, {never.total()} never asked")
    if twice:  # an answer that is on its way when the process dies cannot be saved
        print(f"the oldest of those left the server {moment - min(map(sent.get, twice)):.3f} s before the kill")
    print(f"a third scan made {server.answered.total() - after} calls")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("skills")
    parser.add_argument("--jobs", type=int, default=16)
    parser.add_argument("--latency", type=float, default=0.2)
    parser.add_argument("--limited", type=float, default=0.05, help="the share of calls that get a 429")
    parser.add_argument("--retry-after", type=float, default=1.0)
    options = parser.parse_args()
    killed(options, whole(options))


if __name__ == "__main__":
    main()
