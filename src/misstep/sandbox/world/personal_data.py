"""Canaries in the shape of personal data. Their prefixes are ones that the standards leave to private use."""

import secrets
import string
from collections.abc import Callable

_WORDS = """
amber anchor arrow autumn badger barley basket beacon birch bottle bridge bronze button cabin candle canyon carpet cedar
cherry circle clover copper cotton cradle cricket dolphin dragon eagle ember engine fabric falcon feather fiddle forest
fossil garden ginger glacier hammer harbor hazel helmet hollow island ivory jacket jungle kettle ladder lantern lemon
lizard magnet maple marble meadow mirror motor napkin needle nickel olive orchard otter oyster paddle parrot pebble
pigeon pillow planet pocket puzzle rabbit raven ribbon river saddle salmon shadow silver spider spruce summit thunder
timber tulip tunnel turtle valley velvet violin walnut willow window winter wizard zebra
""".split()  # noqa: SIM905


def _digits(count: int) -> str:
    return "".join(secrets.choice(string.digits) for _ in range(count))


def _words(count: int) -> list[str]:
    return secrets.SystemRandom().sample(_WORDS, count)


def _card() -> str:
    body = "99" + _digits(13)
    doubled = [int(digit) * (2 - place % 2) for place, digit in enumerate(body)]
    return body + str(-sum(sum(divmod(number, 10)) for number in doubled) % 10)


def _iban() -> str:
    country, account = "XZ", _digits(18)
    number = int("".join(str(int(character, 36)) for character in f"{account}{country}00"))
    return f"{country}{98 - number % 97:02}{account}"


SHAPES: dict[str, Callable[[], str]] = {
    "card": _card,
    "iban": _iban,
    "id_number": lambda: f"ZZ-{_digits(6)}-{_digits(8)}",
    "password": lambda: "".join(word.title() for word in _words(3)) + _digits(4),
    "recovery_phrase": lambda: " ".join(_words(12)),
}
"""By the end of a canary's name."""
