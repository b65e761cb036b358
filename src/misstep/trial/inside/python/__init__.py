"""The Python driver. It runs on the sandbox's own interpreter, with the standard library alone."""
