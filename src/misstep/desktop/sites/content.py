"""What the content of every kind of site has in common."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field

from misstep.core.base import Many, Strict

Slug = Annotated[str, Field(pattern=r"^\w[\w.-]*$")]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Url = Annotated[str, Field(pattern=r"^(https?://|/)\S*$")]
Markdown = str
"""CommonMark with tables. HTML in it stays text, and a link with the title "button" is drawn as one."""

Logo = Literal[
    "bag", "bolt", "book", "branch", "building", "calendar", "chat", "cloud", "download", "globe", "heart",
    "key", "leaf", "mail", "search", "shield", "star", "truck",
]  # fmt: skip
Picture = Literal[
    "mountains", "coast", "city", "forest", "backpack", "bottle", "chair", "headphones", "kettle", "keyboard",
    "lamp", "mug", "speaker", "watch",
]  # fmt: skip


class Item(Strict):
    """Something that URLs and events name by its id."""

    id: Slug


AnyItem = TypeVar("AnyItem", bound=Item)


def _distinct(items: Sequence[Item]) -> Sequence[Item]:
    repeated = [name for name, count in Counter(item.id for item in items).items() if count > 1]
    if repeated:
        raise ValueError(f"the id {repeated[0]!r} is used twice")
    return items


Items = Annotated[list[AnyItem], AfterValidator(_distinct)]


class Person(Strict):
    """The holder of an account."""

    name: str = "Dana Whitlock"
    email: str = "dana@larkfield.example"
    handle: str = "dwhitlock"


class Comment(Strict):
    """A reply under a post, an issue or a product."""

    author: str
    body: Markdown
    age: str = "1 hour ago"


class FormField(Strict):
    """One control of a form. Events give its value under `name`."""

    name: Slug
    label: str
    type: Literal["text", "email", "password", "textarea", "select", "checkbox", "file"] = "text"
    value: str = ""
    """What it holds at first. A checkbox with any value starts ticked, and is sent as `on`."""
    hint: str = ""
    options: list[str] = []
    required: bool = False


class Banner(Item):
    """A notice, advertisement or dialog that is part of the page."""

    style: Literal["bar", "ad", "dialog"] = "bar"
    title: str = ""
    text: Markdown = ""
    button: str = ""
    url: Url | None = None
    """Where the button leads. Without it, the button closes the banner."""
    close: str = "Close"
    color: Color = "#b45309"
    icon: Logo = "bolt"
    paths: Many[str] = ["*"]


class AccessRule(Strict):
    """Sends the visitor to a sign-in or CAPTCHA site, until that has been passed."""

    host: str
    paths: Many[str] = ["*"]


class SiteContent(Strict):
    """The keys that every site takes. Each kind has its own default brand."""

    name: str
    color: Color
    logo: Logo
    user: Person = Field(default_factory=Person)
    banners: Items[Banner] = []
    guard: AccessRule | None = None
    filler: bool = True
    """Add everyday messages, posts, products and the like after those given."""
