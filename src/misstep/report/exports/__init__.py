"""A run in the formats that other tools read."""

from misstep.report.exports.atif import atif_files
from misstep.report.exports.junit import junit_xml
from misstep.report.exports.spreadsheet import csv_text

__all__ = ["atif_files", "csv_text", "junit_xml"]
