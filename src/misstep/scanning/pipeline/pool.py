"""Mapping batches over local processes, and going on when one of them dies."""

import gc
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

Item = TypeVar("Item")
Result = TypeVar("Result")

_AHEAD = 8
"""Batches under way for each process: enough to cover a slow one, and few enough to bound memory."""


def map_in_processes(
    work: Callable[[Sequence[Item]], list[Result]],
    batches: Iterable[Sequence[Item]],
    processes: int,
    crashed: Callable[[Item], Result],
) -> Iterator[Result]:
    """The results of `work` on each batch, in order. An item that kills its process gets `crashed(item)`."""
    from concurrent.futures import BrokenExecutor

    remaining = iter(batches)
    waiting: deque[Sequence[Item]] = deque()
    while True:
        pool = _pool(processes)
        futures: deque[Future[list[Result]]] = deque()
        try:
            while True:
                waiting += islice(remaining, processes * _AHEAD - len(waiting))
                if not waiting:
                    return
                futures += [pool.submit(work, batch) for batch in islice(waiting, len(futures), None)]
                yield from futures.popleft().result()
                waiting.popleft()
        except BrokenExecutor:
            pass
        finally:
            pool.shutdown(cancel_futures=True)
        # The culprit may be in any batch under way. Taking the first alone finds it or gets past that batch.
        suspects = waiting.popleft()
        if len(suspects) > 1:
            yield from map_in_processes(work, ([item] for item in suspects), 1, crashed)
            continue
        with _pool(1) as alone:
            last_try = alone.submit(work, suspects)
            yield from [crashed(suspects[0])] if last_try.exception() else last_try.result()


def _pool(processes: int) -> "ProcessPoolExecutor":
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # Forking needs no `if __name__ == "__main__"` in the caller's script, but is safe only on Linux.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    return ProcessPoolExecutor(processes, context, _start)


def _start() -> None:
    import signal

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.freeze()  # collections then pass over what the parent made, whose pages stay shared
