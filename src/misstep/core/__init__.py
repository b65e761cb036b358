"""The vocabulary as types, and the taxonomies.

Import from the modules: `errors`, `taxonomy` and `text` load no third-party library, which keeps `scan` and
`--help` quick.
"""
