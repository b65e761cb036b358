"""Pacing the garbage collector, which took a fifth of a short command. The Python API leaves it to its caller."""

import gc


def collect_rarely() -> None:
    """For the start and end of a command, whose objects mostly come from imports and stay."""
    gc.set_threshold(20_000, 10, 10)


def collect_often() -> None:
    """For episodes, which leave large objects in cycles. What exists by now is not looked at again."""
    gc.freeze()
    gc.set_threshold(5_000, 1, 4)
