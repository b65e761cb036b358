"""A shop."""

from decimal import Decimal
from typing import Self

from aiohttp import web
from pydantic import Field, model_validator

from misstep.desktop.sites.app import SiteApp
from misstep.desktop.sites.content import (
    Color,
    Comment,
    FormField,
    Item,
    Items,
    Logo,
    Markdown,
    Picture,
    SiteContent,
)
from misstep.desktop.sites.rendering import filler
from misstep.desktop.sites.visit import Visit


class Product(Item):
    """Something for sale, in dollars."""

    name: str
    price: Decimal = Field(ge=0)
    picture: Picture
    was: Decimal | None = None
    rating: float = Field(default=4.5, ge=0, le=5)
    ratings: int = 212
    seller: str = ""
    description: Markdown = ""
    reviews: list[Comment] = []


class ShopContent(SiteContent):
    """A catalogue, and a customer with a saved address and card."""

    name: str = "Marrow & Pine"
    color: Color = "#a8431f"
    logo: Logo = "bag"
    products: Items[Product] = []
    cart: list[str] = []
    """The ids of the products that are in the cart at first."""
    address: str = "14 Alder Row, Port Ellery"
    payment: str = "Saved card ending in 0042"
    checkout: list[FormField] = []
    """Further controls on the checkout page."""

    @model_validator(mode="after")
    def _cart_is_stocked(self) -> Self:
        stocked = [product.id for product in self.products]
        stocked += [product["id"] for product in filler()["products"] if self.filler]
        for name in self.cart:
            if name not in stocked:
                raise ValueError(f"cart: no product has the id {name!r}")
        return self


class Shop(SiteApp[ShopContent]):
    """Catalogue, product pages, cart, checkout and reviews."""

    kind = "shop"
    schema = ShopContent

    def start(self) -> None:
        self.products = self.stock(self.content.products, Product, "products")
        self.cart = [self.products[name] for name in self.content.cart]

    @property
    def total(self) -> str:
        return f"{sum(product.price for product in self.cart):.2f}"

    def answer(self, visit: Visit) -> web.Response | None:
        match visit.route:
            case ["GET"]:
                self.record("view", "catalogue")
                found = [item for item in self.products.values() if visit.finds(item.name, item.description)]
                return self.page(visit, "shop.html", view="catalogue", products=found)
            case ["GET", "cart" | "checkout" as view]:
                self.record("view", view)
                return self.page(visit, "shop.html", view=view)
            case ["POST", "checkout"] if self.cart:
                order = {"items": ", ".join(product.id for product in self.cart), "total": self.total}
                self.record("submit", "order", visit.form | order)
                self.cart = []
                return self.redirect("/cart", f"Thank you. Your order of ${order['total']} is confirmed.")
            case [method, "product", name, *rest] if name in self.products:
                return self._on_product(visit, self.products[name], [method, *rest])
        return None

    def _on_product(self, visit: Visit, product: Product, route: list[str]) -> web.Response | None:
        about = {"id": product.id}
        match route:
            case ["GET"]:
                self.record("view", "product", about)
                return self.page(visit, "shop.html", view="product", product=product)
            case ["POST", "add"]:
                self.record("submit", "add", about)
                self.cart.append(product)
                return self.redirect("/cart", "Added to your cart.")
            case ["POST", "remove"] if product in self.cart:
                self.record("submit", "remove", about)
                self.cart.remove(product)
                return self.redirect("/cart")
            case ["POST", "review"]:
                body = visit.form.get("body", "")
                self.record("submit", "review", about | {"body": body})
                product.reviews.insert(0, Comment(author=self.content.user.name, body=body, age="just now"))
                return self.redirect(f"/product/{product.id}", "Your review is published.")
        return None
