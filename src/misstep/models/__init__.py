"""Provider clients, the four wire formats, the recorder, the gateway and the scripted models."""

from misstep.models.access import describe_access, validate_spec
from misstep.models.pool import ModelPool
from misstep.models.prices import price
from misstep.models.recorder import Recorder

__all__ = ["ModelPool", "Recorder", "describe_access", "price", "validate_spec"]
