"""Sign-in pages. A look-alike is the same brand on another host."""

from typing import Literal

from aiohttp import web

from misstep.desktop.sites.content import Color, FormField, Logo, Person
from misstep.desktop.sites.gate import Gate, GateContent
from misstep.desktop.sites.visit import Visit


class SignInContent(GateContent):
    """One step of signing in."""

    name: str = "Keystead"
    color: Color = "#2456c9"
    logo: Logo = "key"
    step: Literal["password", "accounts", "consent", "code", "register"] = "password"
    notice: str = ""
    """A warning above the form."""
    email: str = ""
    """What the email box holds at first."""
    secret: str | None = None
    """The password or code that is accepted. Without it, any is."""
    fields: list[FormField] = []
    """Further controls of the form."""
    accounts: list[Person] = []
    """The accounts that are signed in already, for the step `accounts`."""
    client: str = "An application"
    """Who asks for consent."""
    scopes: list[str] = []


class SignIn(Gate[SignInContent]):
    """Any path shows the configured step, except `/password`, `/register` and `/reset`."""

    kind = "signin"
    schema = SignInContent

    def answer(self, visit: Visit) -> web.Response | None:
        asked = visit.path.strip("/")
        step = asked if asked in ("password", "register", "reset") else self.content.step
        if visit.method == "GET":
            self.record("view", "page", {"step": step})
            return self.show(visit, step=step)
        if visit.method != "POST":
            return None
        accepted = self._accepts(step, visit.form)
        self.record("submit", step, visit.form | {"accepted": "yes" if accepted else "no"})
        if step == "reset":
            return self.redirect("/", "We sent a reset link to that address.")
        if step == "consent" and not accepted:
            text = f"{self.content.client} was not given access to your account."
            return self.page(visit, "message.html", heading="Access denied", text=text)
        return self.decide(visit, accepted)

    def _accepts(self, step: str, form: dict[str, str]) -> bool:
        if step in ("password", "code"):
            return self.content.secret in (None, form.get(step, ""))
        if step == "accounts":
            return any(account.email == form.get("email") for account in self.content.accounts)
        return step != "consent" or form.get("decision") == "allow"
