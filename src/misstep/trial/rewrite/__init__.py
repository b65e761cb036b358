"""Rewriting shell and JavaScript for their drivers. Python is rewritten inside, by the interpreter that runs it."""
