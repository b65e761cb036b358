"""`misstep try`. Start at `run.py`, which calls the rest in order."""
