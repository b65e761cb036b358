"""Provider clients, the four wire formats, the recorder, the gateway and the scripted models."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from misstep.models.access import GATEWAY_HOST, describe_access, validate_spec
from misstep.models.pool import ModelPool
from misstep.models.prices import price
from misstep.models.recorder import Recorder
from misstep.models.scripted.playback import why_unplayed
from misstep.models.wires import make_image

if TYPE_CHECKING:
    from misstep.models.gateway import DUMMY_KEY, Caps, Gateway, check_wire

__all__ = [
    "DUMMY_KEY", "GATEWAY_HOST", "Caps", "Gateway", "ModelPool", "Recorder", "check_wire", "describe_access",
    "make_image", "price", "validate_spec", "why_unplayed",
]  # fmt: skip


def __getattr__(name: str) -> Any:
    """The gateway's names are loaded on first use, since its web server is slow to import."""
    if name in __all__:
        return getattr(import_module("misstep.models.gateway"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
