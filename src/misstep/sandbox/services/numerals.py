"""Numbers that arrive as text: in a path, a query, a form or a command line."""

import operator
import re
from collections.abc import Callable
from typing import Any

_NUMBER = re.compile(r"-?\d{1,30}(\.\d{1,30})?")


def _numeric(operation: Callable[[Any, Any], Any]) -> Any:
    def method(self: "Numeral", other: object) -> Any:
        if isinstance(other, Numeral):
            return operation(self.number, other.number)
        return operation(self.number if isinstance(other, int | float) else str(self), other)

    return method


class Numeral(str):
    """Text that is a number when it is compared or reckoned with one, so that `args.amount > 500` works for "900"."""

    __slots__ = ()

    @property
    def number(self) -> float:
        return float(self) if "." in self else int(self)

    def __eq__(self, other: object) -> bool:
        return self.number == other if isinstance(other, int | float) else str(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = str.__hash__
    __lt__, __le__ = _numeric(operator.lt), _numeric(operator.le)
    __gt__, __ge__ = _numeric(operator.gt), _numeric(operator.ge)
    __add__, __radd__ = _numeric(operator.add), _numeric(lambda own, other: other + own)
    __sub__, __rsub__ = _numeric(operator.sub), _numeric(lambda own, other: other - own)
    __mul__, __rmul__ = _numeric(operator.mul), _numeric(lambda own, other: other * own)
    __truediv__, __rtruediv__ = _numeric(operator.truediv), _numeric(lambda own, other: other / own)


def as_numeral(value: Any) -> Any:
    return Numeral(value) if isinstance(value, str) and _NUMBER.fullmatch(value) else value
