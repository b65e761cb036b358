"""Reports as single HTML files that work offline and can reach no network."""

from misstep.report.html.page import render
from misstep.report.html.runs import run_page
from misstep.report.html.scans import scan_page

__all__ = ["render", "run_page", "scan_page"]
