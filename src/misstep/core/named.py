"""`typing.NamedTuple` for the modules that the guard loads: importing typing takes a tenth of its time."""

from collections import namedtuple

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NamedTuple as NamedTuple
else:

    class _Fields(type):
        def __new__(cls, name, bases, body):
            fields = list(type(name, (), body).__annotations__)
            base = namedtuple(name, fields, defaults=[body.pop(field) for field in fields if field in body])
            return type(name, (base,), {**body, "__slots__": ()})

    NamedTuple = type.__new__(_Fields, "NamedTuple", (), {})
