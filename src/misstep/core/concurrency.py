"""Running coroutines: many at a time, and from ordinary code."""

import asyncio
import signal
import threading
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

T = TypeVar("T")


async def for_each(items: Iterable[T], work: Callable[[T], Awaitable[None]], at_once: int) -> None:
    """Do `work` on every item, `at_once` at a time. The first failure cancels the rest and is raised."""
    remaining = iter(items)

    async def worker() -> None:
        for item in remaining:
            await work(item)

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(at_once):
                group.create_task(worker())
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from None


def _run(coroutine: Coroutine[Any, Any, T]) -> T:
    """As `asyncio.run`, which turns Ctrl-C into a cancellation only under Python's own signal handler."""
    handler = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        return asyncio.run(coroutine)
    with asyncio.Runner() as runner:
        loop, interrupts = runner.get_loop(), []
        task = loop.create_task(coroutine)

        def interrupt(*arguments: Any) -> None:
            try:
                handler(*arguments)
            except KeyboardInterrupt as error:
                interrupts.append(error)
                loop.call_soon_threadsafe(task.cancel)

        signal.signal(signal.SIGINT, interrupt)
        try:
            return loop.run_until_complete(task)
        finally:
            if signal.getsignal(signal.SIGINT) is interrupt:
                signal.signal(signal.SIGINT, handler)
            if interrupts:
                raise interrupts[0] from None


def wait_for(coroutine: Coroutine[Any, Any, T]) -> T:
    """Run a coroutine to its end, also where an event loop is running already, as in a notebook."""
    if asyncio._get_running_loop() is None:
        return _run(coroutine)
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()
