"""Agents that are programs: an adapter for each one that Misstep knows, and your own from a file."""
