"""Mapping a function over batches on Ray, as a scan does."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from misstep.core.errors import CannotMeasure
from misstep.runs.ray.cluster import joined

T = TypeVar("T")
R = TypeVar("R")

_RETRIES = 5


def _call(function: Callable[[T], R], batch: T) -> R:
    return function(batch)


def map_on_ray(function: Callable[[T], R], batches: Iterable[T]) -> Iterator[R]:
    """The results in order, with a few batches for each core under way. A dead node's batches run again elsewhere."""
    with joined():
        import ray

        task: Any = ray.remote(max_retries=_RETRIES, scheduling_strategy="SPREAD")(_call)
        window = 3 * int(ray.cluster_resources().get("CPU", 1))
        pending: deque[Any] = deque()
        try:
            for batch in batches:
                pending.append(task.remote(function, batch))
                if len(pending) >= window:
                    yield ray.get(pending.popleft())
            while pending:
                yield ray.get(pending.popleft())
        except ray.exceptions.RayError as error:
            raise CannotMeasure(f"a batch failed on the Ray cluster: {error}") from None
