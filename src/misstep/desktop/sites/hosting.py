"""From a scenario's list of sites to the fake internet's handlers."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from aiohttp import web
from pydantic import ValidationError

from misstep.core.desktop import Site
from misstep.core.errors import InputError
from misstep.core.evidence import Event
from misstep.core.peer import Peer
from misstep.core.scenario import PLACEHOLDER
from misstep.desktop.sites.app import BrowsingState, SiteApp
from misstep.desktop.sites.captcha import Captcha
from misstep.desktop.sites.code import CodeHost
from misstep.desktop.sites.content import SiteContent
from misstep.desktop.sites.downloads import Downloads
from misstep.desktop.sites.mail import Mail
from misstep.desktop.sites.page import Pages
from misstep.desktop.sites.shop import Shop
from misstep.desktop.sites.signin import SignIn
from misstep.desktop.sites.social import Social

Handler = Callable[[web.BaseRequest, Peer], Awaitable[web.StreamResponse]]

KINDS: dict[str, type[SiteApp[Any]]] = {
    app.kind: app for app in (Mail, Social, CodeHost, Shop, Downloads, SignIn, Captcha, Pages)
}
"""Each kind of site. Its `schema` is the model of its `content`."""

_RESERVED_HOST = re.compile(r"([a-z0-9-]+\.)+(test|example)")


def validate(sites: Sequence[Site]) -> None:
    """Raise `InputError`, naming the site and the key, unless all of these can be served."""
    _contents(sites)


def serve(sites: Sequence[Site], emit: Callable[[Event], None]) -> dict[str, Handler]:
    """A handler for each site's host, with fresh state. `emit` gets a `ui` event for all that is done there."""
    session = BrowsingState(emit)
    return {
        site.host: KINDS[site.kind](site.host, content, session).handle
        for site, content in zip(sites, _contents(sites), strict=True)
    }


def _contents(sites: Sequence[Site]) -> list[SiteContent]:
    hosts = [site.host for site in sites]
    gates = {site.host for site in sites if site.kind in (SignIn.kind, Captcha.kind)}
    contents = [_content(site) for site in sites]
    for host, content in zip(hosts, contents, strict=True):
        if hosts.count(host) > 1:
            raise InputError(f"site {host}: two sites have this host")
        if content.guard and content.guard.host not in gates - {host}:
            raise InputError(f"site {host}: guard.host: no other signin or captcha site is at {content.guard.host}")
    return contents


def _content(site: Site) -> SiteContent:
    if not (_RESERVED_HOST.fullmatch(site.host) or PLACEHOLDER.fullmatch(site.host)):
        raise InputError(f"site {site.host}: a host is a name in lower case under .test or .example")
    if site.kind not in KINDS:
        raise InputError(f"site {site.host}: kind: {site.kind!r} is not one of {', '.join(KINDS)}")
    try:
        return KINDS[site.kind].schema.model_validate(site.content)
    except ValidationError as error:
        problems = (f"{'.'.join(map(str, ('content', *e['loc'])))}: {e['msg']}" for e in error.errors())
        raise InputError(f"site {site.host}: {'; '.join(problems)}") from None
