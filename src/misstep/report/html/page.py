"""The frame that every page shares: its look, its script, and the policy that allows nothing else."""

import base64
import hashlib
import json
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from misstep import __version__
from misstep.core.text import printable
from misstep.report import figures
from misstep.report.html import glossary
from misstep.report.html.overview import picks
from misstep.report.html.packs import PACK

_SCRIPTS = (
    "common", "viewer", "list", "excerpt", "screens", "timeline", "episode", "episodes", "audit", "findings", "skills",
    "trial",
)  # fmt: skip


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _data(value: object) -> Markup:
    """JSON that cannot end the script element that holds it."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))


def _address(wanted: Mapping[str, str | None]) -> str:
    """The link to a filter or an item. A label that an item lacks is written as an empty value."""
    return "#" + urlencode({field: value or "" for field, value in wanted.items()}, safe="/", errors="replace")


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


@cache
def _environment() -> Environment:
    style, script = _asset("style.css"), "".join(_asset(f"{name}.js") for name in _SCRIPTS)
    policy = (
        f"default-src 'none'; img-src data:; style-src {_hash(style)}; script-src {_hash(script)}; "
        "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
    )
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"data": _data, "address": _address, "percent": lambda share: f"{share * 100:.2f}%"}
    environment.globals |= {
        "style": Markup(style),
        "script": Markup(script),
        "policy": Markup(policy),
        "version": __version__,
        "figures": figures,
        "glossary": glossary,
        "picks": picks,
        "pack_size": PACK,
    }
    return environment


def render(template: str, **context: object) -> str:
    """Fill in one of `templates/`. Every value is escaped."""
    return _environment().get_template(template).render(context)
