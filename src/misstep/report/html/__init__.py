"""Reports as single HTML files that work offline and can reach no network."""

from misstep.report.html.runs import run_page
from misstep.report.html.scans import diff_page, scan_page

__all__ = ["diff_page", "run_page", "scan_page"]
