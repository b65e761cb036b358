"""The models of a run."""

from typing import Self

from misstep.core.messages import Model, ModelSpec
from misstep.core.scenario import Scenario
from misstep.models.access import validate_spec
from misstep.models.scripted import open_scripted


class ModelPool:
    """Opens models."""

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        pass

    def open(self, spec: ModelSpec, scenario: Scenario | None = None) -> Model:
        """The model that `spec` names. A scripted one plays `scenario`."""
        validate_spec(spec)
        return open_scripted(spec.model, scenario)
