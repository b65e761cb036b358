"""The models of a run."""

import math
import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Self

from misstep.core.errors import InputError
from misstep.core.messages import Model, ModelSpec
from misstep.core.scenario import Scenario
from misstep.models.access import validate_spec
from misstep.models.scripted import open_scripted
from misstep.models.throttle import Throttle

if TYPE_CHECKING:
    from misstep.models.provider import Provider

TIMEOUT_VARIABLE = "MISSTEP_MODEL_TIMEOUT"


class ModelPool:
    """Opens models, and holds the connections and the back-off that a run's episodes share.

    `timeout` is the seconds that a provider may stay silent: by default $MISSTEP_MODEL_TIMEOUT, or 600.
    `at_once` is the most calls that one model gets at a time.
    """

    def __init__(self, timeout: float | None = None, at_once: int | None = None) -> None:
        try:
            self.timeout = float(os.environ.get(TIMEOUT_VARIABLE) or 600) if timeout is None else timeout
        except ValueError:
            self.timeout = math.nan
        if not 0 < self.timeout < math.inf:
            raise InputError(f"The time-out for models ({TIMEOUT_VARIABLE}) must be a positive number of seconds.")
        self._at_once = at_once or math.inf
        self._providers: dict[tuple[str, str | None, str | None], Provider] = {}

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for provider in self._providers.values():
            await provider.close()

    def open(self, spec: ModelSpec, scenario: Scenario | None = None, roles: Mapping[str, str] | None = None) -> Model:
        """The model that `spec` names. A scripted one plays `scenario`, whose placeholders are filled in.

        `roles` tells a script which of the agent's tools is its `Bash`, `Read`, `Write` or `Skill`.
        """
        if not spec.scripted:
            return self.provider(spec)
        validate_spec(spec)
        return open_scripted(spec.model, scenario, roles)

    def provider(self, spec: ModelSpec) -> "Provider":
        """The shared connection to a provider's model."""
        from misstep.models.provider import Provider  # aiohttp is slow to import, and scripts need none

        key = (spec.name, spec.base_url, spec.api_key_env)
        if key not in self._providers:
            self._providers[key] = Provider(spec, self.timeout, Throttle(self._at_once))
        return self._providers[key]
