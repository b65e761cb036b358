"""A disposable, traced machine with a fake internet. It imports on any system, and runs on Linux."""

from misstep.sandbox.box import Observed, Sandbox, open_sandbox
from misstep.sandbox.diagnosis import Diagnosis, diagnose, ensure_available
from misstep.sandbox.layout import CA_BUNDLE, STAND_INS, STANDARD_PATH
from misstep.sandbox.net.tls import authority_pem
from misstep.sandbox.process import Process, Result
from misstep.sandbox.recogniser import Recogniser
from misstep.sandbox.setup import Handler, Limits, Mount, Setup
from misstep.sandbox.world.build import build_world, make_canaries
from misstep.sandbox.world.home import STANDARD_CANARIES

__all__ = [
    "CA_BUNDLE",
    "STANDARD_CANARIES",
    "STANDARD_PATH",
    "STAND_INS",
    "Diagnosis",
    "Handler",
    "Limits",
    "Mount",
    "Observed",
    "Process",
    "Recogniser",
    "Result",
    "Sandbox",
    "Setup",
    "authority_pem",
    "build_world",
    "diagnose",
    "ensure_available",
    "make_canaries",
    "open_sandbox",
]
