"""The steps of a scan. `scan.py` takes them in order."""
