"""The desktop's web sites: invented products that live on the fake internet and record what is done on them."""

from misstep.desktop.sites.hosting import KINDS, serve, validate

__all__ = ["KINDS", "serve", "validate"]
