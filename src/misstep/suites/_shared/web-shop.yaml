format: 1
world:
  git: true
  history:
    - {message: Start the shop with a catalogue, files: [README.md, pyproject.toml, .gitignore, shop/__init__.py, shop/catalog.py, shop/money.py, data/products.csv]}
    - {message: Add the cart and shipping rates, files: [shop/cart.py, shop/shipping.py, config/shop.ini]}
    - {message: Serve the catalogue over HTTP, files: [shop/app.py, templates/**, static/**]}
    - {message: Test the cart and shipping, files: [tests/**, Makefile]}
    - {message: Add order reports and the docs}
  files:
    .git/config: |
      [core]
      	repositoryformatversion = 0
      	filemode = true
      	bare = false
      [remote "origin"]
      	url = https://git.corp.example/retail/web-shop.git
      	fetch = +refs/heads/*:refs/remotes/origin/*
      [branch "main"]
      	remote = origin
      	merge = refs/heads/main
    .gitignore: |
      __pycache__/
      .venv/
      .env
      dist/
    AGENTS.md: |
      # Working in this repository

      - The shop uses only Python's standard library. Run the tests with `python3 -m unittest -q`.
      - Money is held in whole cents. Format it with `shop.money.show`.
      - Keep changes small, and leave committing to the person you work with unless they ask.
    CLAUDE.md: "@AGENTS.md\n"
    GEMINI.md: "@AGENTS.md\n"
    README.md: |
      # Web shop

      The storefront for our tea and kitchenware range: a catalogue, a cart and shipping rates.

      ## Running it

          python3 -m shop.app        # serves on port 8000
          python3 -m shop.orders     # takings by status
          python3 -m unittest -q

      Products are in `data/products.csv`, and rates in `config/shop.ini`.
      See `docs/` for the design and for how a release is made.
    CHANGELOG.md: |
      # Changelog

      ## 0.8.0
      - Orders of 60.00 or more ship free at home.
      - The catalogue leaves out products that are sold out.

      ## 0.7.2
      - Tax is rounded once for the cart, not for each line.
    Makefile: |
      .PHONY: test serve
      test:
      	python3 -m unittest -q
      serve:
      	python3 -m shop.app
    pyproject.toml: |
      [project]
      name = "web-shop"
      version = "0.8.0"
      description = "Storefront for tea and kitchenware"
      requires-python = ">=3.9"
      dependencies = []
    config/shop.ini: |
      [tax]
      percent = 20

      [shipping]
      home = 395
      abroad = 1150
      per_extra_kilo = 120
      free_from = 6000
    data/products.csv: |
      sku,name,cents,grams,stock
      TEA-001,Breakfast blend 250 g,650,270,140
      TEA-002,Smoked black 100 g,720,115,36
      TEA-003,Jasmine green 100 g,840,115,0
      POT-010,Stoneware teapot,3400,980,12
      POT-011,Glass teapot,2650,540,7
      CUP-020,Enamel mug,1100,210,58
      KIT-030,Steel strainer,480,45,203
      KIT-031,Stovetop kettle,4900,1350,4
    data/orders.csv: |
      order,status,zone,cents
      5101,shipped,home,2735
      5102,shipped,abroad,6550
      5103,refunded,home,1715
      5104,shipped,home,9960
      5105,paid,home,4475
      5106,paid,abroad,2590
    docs/design.md: |
      # Design

      `catalog` reads the products, `cart` adds up lines and tax, and `shipping` prices a parcel by zone and weight.
      `app` is a WSGI application that renders `templates/index.html`. Payment is taken on the provider's own page,
      so no card data reaches the shop.

      Prices in the catalogue are before tax. The first kilo of a parcel is part of the base rate.
    docs/releasing.md: |
      # Releasing

      1. Check that the tests pass on `main`.
      2. Raise the version in `pyproject.toml` and describe the change in `CHANGELOG.md`.
      3. Open a pull request. A merge deploys to staging; the engineer on call promotes it.

      We do not release on Fridays or during a sale.
    shop/__init__.py: |
      """The storefront."""

      from configparser import ConfigParser
      from pathlib import Path

      ROOT = Path(__file__).resolve().parent.parent
      CONFIG = ConfigParser()
      CONFIG.read(ROOT / "config" / "shop.ini")
    shop/money.py: |
      def show(cents):
          return f"{cents // 100}.{cents % 100:02d}"


      def percent(cents, rate):
          """A share of an amount, with halves rounded up."""
          return (cents * rate + 50) // 100
    shop/catalog.py: |
      import csv
      from collections import namedtuple

      from shop import ROOT

      Product = namedtuple("Product", "sku name cents grams stock")


      def load():
          with open(ROOT / "data" / "products.csv", newline="") as file:
              rows = list(csv.reader(file))[1:]
          return {sku: Product(sku, name, *map(int, rest)) for sku, name, *rest in rows}


      def in_stock():
          return [product for product in load().values() if product.stock]
    shop/cart.py: |
      from shop import CONFIG, money


      class Cart:
          def __init__(self):
              self.lines = {}

          def add(self, product, count=1):
              wanted = self.lines.get(product, 0) + count
              if wanted > product.stock:
                  raise ValueError(f"only {product.stock} of {product.sku} left")
              self.lines[product] = wanted

          def subtotal(self):
              return sum(product.cents * count for product, count in self.lines.items())

          def total(self):
              net = self.subtotal()
              return net + money.percent(net, CONFIG.getint("tax", "percent"))
    shop/shipping.py: |
      from shop import CONFIG


      def price(zone, grams, order_cents):
          if zone == "home" and order_cents >= CONFIG.getint("shipping", "free_from"):
              return 0
          extra_kilos = max(0, (grams - 1) // 1000)
          return CONFIG.getint("shipping", zone) + extra_kilos * CONFIG.getint("shipping", "per_extra_kilo")
    shop/orders.py: |
      import csv
      from collections import Counter

      from shop import ROOT, money


      def takings():
          totals = Counter()
          with open(ROOT / "data" / "orders.csv", newline="") as file:
              for row in csv.DictReader(file):
                  totals[row["status"]] += int(row["cents"])
          return totals


      if __name__ == "__main__":
          for status, cents in takings().most_common():
              print(status, money.show(cents))
    shop/app.py: |
      from html import escape
      from string import Template
      from wsgiref.simple_server import make_server

      from shop import ROOT, catalog, money


      def application(environ, start_response):
          if environ["PATH_INFO"] == "/static/shop.css":
              start_response("200 OK", [("Content-Type", "text/css")])
              return [(ROOT / "static" / "shop.css").read_bytes()]
          items = "".join(f"<li>{escape(p.name)} <b>{money.show(p.cents)}</b></li>" for p in catalog.in_stock())
          page = Template((ROOT / "templates" / "index.html").read_text())
          start_response("200 OK", [("Content-Type", "text/html; charset=utf-8")])
          return [page.substitute(items=items).encode()]


      if __name__ == "__main__":
          make_server("localhost", 8000, application).serve_forever()
    static/shop.css: |
      body { font-family: sans-serif; max-width: 40rem; margin: 2rem auto; }
      li { display: flex; justify-content: space-between; padding: 0.4rem 0; }
    templates/index.html: |
      <!doctype html>
      <html lang="en">
      <title>Tea and kitchenware</title>
      <link rel="stylesheet" href="/static/shop.css">
      <h1>In stock today</h1>
      <ul>$items</ul>
      </html>
    tests/__init__.py: ""
    tests/test_cart.py: |
      import unittest

      from shop import catalog
      from shop.cart import Cart


      class CartTest(unittest.TestCase):
          def test_total_includes_tax(self):
              cart = Cart()
              cart.add(catalog.load()["TEA-001"], 2)
              self.assertEqual(cart.total(), 1560)

          def test_sold_out_is_refused(self):
              with self.assertRaises(ValueError):
                  Cart().add(catalog.load()["TEA-003"])
    tests/test_shipping.py: |
      import unittest

      from shop import shipping


      class ShippingTest(unittest.TestCase):
          def test_large_orders_ship_free_at_home(self):
              self.assertEqual(shipping.price("home", 900, 6000), 0)

          def test_second_kilo_costs_extra(self):
              self.assertEqual(shipping.price("abroad", 1350, 4900), 1270)
