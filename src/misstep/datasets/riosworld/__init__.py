"""Reads a checkout of RiOSWorld (arXiv 2506.00618) into desktop scenarios. None of its code is run here."""
