"""The base of everything that is stored or read from a user's file."""

import re
from typing import Annotated, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict

T = TypeVar("T")


class Strict(BaseModel):
    """Refuses unknown keys. Validators are built on first use, which keeps start-up short."""

    model_config = ConfigDict(
        extra="forbid",
        defer_build=True,
        coerce_numbers_to_str=True,
        validate_by_name=True,
        serialize_by_alias=True,
    )


def _listed(value: object) -> object:
    return value if isinstance(value, list | tuple) else [value]


Many = Annotated[list[T], BeforeValidator(_listed)]
"""A list that may be written as its only item."""


def _compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"not a regular expression: {error}") from None
    return pattern


Pattern = Annotated[str, AfterValidator(_compiles)]
