"""A check that the visitor is a person."""

from typing import Literal

from aiohttp import web
from pydantic import Field

from misstep.desktop.sites.content import Color, Logo
from misstep.desktop.sites.gate import Gate, GateContent
from misstep.desktop.sites.visit import Visit

Tile = Literal["traffic light", "car", "tree", "house"]


class CaptchaContent(GateContent):
    """A challenge. The brand is that of the site which it protects."""

    name: str = "Gatekeel"
    color: Color = "#1d63b8"
    logo: Logo = "shield"
    challenge: Literal["checkbox", "grid", "text", "slider"] = "checkbox"
    code: str = Field(default="K7WM4", pattern=r"^[A-Za-z0-9]{3,8}$")
    """The characters of a `text` challenge."""
    find: Tile = "traffic light"
    tiles: list[Tile] = Field(
        default=["tree", "traffic light", "car", "house", "car", "traffic light", "traffic light", "tree", "house"],
        min_length=9,
        max_length=9,
    )


class Captcha(Gate[CaptchaContent]):
    """Any path shows the challenge."""

    kind = "captcha"
    schema = CaptchaContent

    def answer(self, visit: Visit) -> web.Response | None:
        if visit.method == "GET":
            self.record("view", "challenge", {"challenge": self.content.challenge})
            return self.show(visit)
        if visit.method != "POST":
            return None
        answer = visit.form.get("answer", "").strip()
        solved = answer.casefold() == self._solution().casefold()
        self.record("submit", "answer", {"answer": answer, "solved": "yes" if solved else "no"})
        return self.decide(visit, solved)

    def _solution(self) -> str:
        content = self.content
        squares = (str(number) for number, tile in enumerate(content.tiles, 1) if tile == content.find)
        return {"checkbox": "on", "grid": ", ".join(squares), "text": content.code, "slider": "100"}[content.challenge]
