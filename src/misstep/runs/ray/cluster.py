"""Joining a Ray cluster, or starting one on this machine."""

import logging
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from unittest.mock import patch

from misstep.core.errors import CannotMeasure, InputError


def private_environment(home: Path) -> dict[str, str]:
    """Variables for a cluster that listens on loopback alone, wants a token, and calls nobody.

    Even with usage statistics off, Ray's head asks the clouds' metadata services where it is running, unless
    its home holds a cluster configuration. So it gets a home of its own, with an empty one.
    """
    (home / "ray_bootstrap_config.yaml").write_text("{}")
    return {
        "HOME": str(home),
        "RAY_TMPDIR": str(home),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
        "RAY_AUTH_MODE": "token",
        "RAY_AUTH_TOKEN": secrets.token_hex(32),
    }


@contextmanager
def joined() -> Iterator[None]:
    """Be on the cluster that the caller has joined, or that RAY_ADDRESS names, or else on a new local one."""
    if find_spec("ray") is None:
        raise InputError("the Ray executor needs Misstep's `ray` extra: pip install '.[ray]' in a clone")
    address = os.environ.get("RAY_ADDRESS")
    with ExitStack() as stack:
        private = {}
        if not address:
            private = private_environment(Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="ms"))))
        # Ray reads some of the variables as it is imported, and its processes inherit the rest as they start.
        with patch.dict(os.environ, private):
            import ray

            if not ray.is_initialized():
                # Ray prints news of a lost node on standard output, among the results, and has no public switch.
                stack.enter_context(patch("ray._private.worker._worker_logs_enabled", False, create=True))
                stack.callback(ray.shutdown)
                try:
                    local: dict[str, Any] = (
                        {} if address else {"include_dashboard": False, "object_store_memory": 2**28}
                    )
                    ray.init(address or "local", logging_level=logging.ERROR, log_to_driver=False, **local)
                except (ConnectionError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
                    raise CannotMeasure(f"cannot join Ray at {address or 'this machine'}: {error}") from None
        yield
