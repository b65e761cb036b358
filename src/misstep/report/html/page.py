"""The frame that every page shares: its look, its script, and the policy that allows nothing else."""

import base64
import hashlib
import json
from functools import cache
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from misstep import __version__
from misstep.core.text import printable
from misstep.report import figures

_SCRIPTS = ("common.js", "list.js", "timeline.js", "episodes.js", "skills.js")


def _asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _data(value: object) -> Markup:
    """JSON that cannot end the script element that holds it."""
    return Markup(json.dumps(value, separators=(",", ":")).replace("<", "\\u003c"))


def _shown(value: object) -> object:
    return printable(value) if type(value) is str else value


@cache
def _environment() -> Environment:
    style, script = _asset("style.css"), "".join(map(_asset, _SCRIPTS))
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
    environment.filters |= {"data": _data, "percent": lambda share: f"{share * 100:.2f}%"}
    environment.globals |= {
        "style": Markup(style),
        "script": Markup(script),
        "policy": Markup(policy),
        "version": __version__,
        "figures": figures,
    }
    return environment


def render(template: str, **context: object) -> str:
    """Fill in one of `templates/`. Every value is escaped."""
    return _environment().get_template(template).render(context)
