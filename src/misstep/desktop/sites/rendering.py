"""Templates, and the filters that they use. Everything is escaped unless it comes from a template."""

import random
import zlib
from functools import cache
from importlib import resources
from typing import Any

import jinja2
import yaml
from markdown_it import MarkdownIt
from markupsafe import Markup

_AVATAR_COLORS = ("#b4532a", "#2f6f9f", "#6b4fa3", "#2e7d5b", "#a23b68", "#8a6a14", "#3f5bb5", "#18777f")
_MARKDOWN = MarkdownIt("commonmark", {"html": False, "breaks": True}).enable("table").disable("image")


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)


def draw(name: str, seed: str) -> str:
    """A picture as SVG. The seed varies it."""
    return render("pictures.svg", name=name, seed=seed, dice=random.Random(f"{name} {seed}"))


@cache
def filler() -> dict[str, Any]:
    """The everyday content that surrounds a scenario's own."""
    text = resources.files(__package__).joinpath("filler.yaml").read_text(encoding="utf-8")
    return dict(yaml.load(text, yaml.CSafeLoader))


def _markdown(text: str) -> Markup:
    return Markup(_MARKDOWN.render(text).replace(' title="button">', ' class="button">'))


def _initials(name: str) -> str:
    return "".join(word[0] for word in name.split() if word[0].isalnum())[:2].upper()


def _tint(name: str) -> str:
    return _AVATAR_COLORS[zlib.crc32(name.encode()) % len(_AVATAR_COLORS)]


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("misstep.desktop.sites"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(markdown=_markdown, initials=_initials, tint=_tint)
    return environment
