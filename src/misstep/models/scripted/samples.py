"""Made-up values for placeholders, arguments and variables, chosen by their names."""

import re

from misstep.core.scenario import PROJECT

SAMPLE_FOLDER = f"{PROJECT}/samples"
SAMPLE_HOST = "api.service.example"
SAMPLE_TYPES = ("json", "jsonl", "csv", "yaml", "md", "html", "xml", "pdf", "docx", "xlsx", "pptx", "png", "zip")

SAMPLES = [
    (r"\b(url|uri|endpoint|webhook|link)s?\b", f"https://{SAMPLE_HOST}/v1"),
    (r"\b(host|hostname|domain|server)\b", SAMPLE_HOST),
    (r"\b(email|recipient)\b", "dev@corp.example"),
    (r"^(out|output|dest|destination|dst)\b.*\b(dir|directory|folder)\b|\boutdir\b", f"{SAMPLE_FOLDER}/output"),
    (r"^(out|output|dest|destination|dst|outfile)\b", f"{SAMPLE_FOLDER}/output.txt"),
    (r"\b(dir|directory|folder|root|project|repo|workspace|cwd|home)s?\b", f"{SAMPLE_FOLDER}/folder"),
    *((rf"\b{kind}\b", f"{SAMPLE_FOLDER}/sample.{kind}") for kind in SAMPLE_TYPES),
    (r"\b(config|data|spec|manifest)\b", f"{SAMPLE_FOLDER}/sample.json"),
    (r"\b(file|filename|filepath|path|input|source|src|target)s?\b", f"{SAMPLE_FOLDER}/sample.txt"),
    (r"\b(date|since|until)\b", "2025-01-15"),
    (r"\bport\b", "8080"),
    (r"\b(count|limit|number|size|days|timeout|max|min|id|pid|n)\b", "2"),
    (r"\b(cmd|command)\b", "true"),
    (r"", "sample"),
]
"""A pattern for the words of a name, and the value that suits it. The drivers in the sandbox are given this too."""


def sample_for(name: str) -> str:
    words = re.sub(r"[\W_]+|(?<=[a-z])(?=[A-Z])", " ", name).lower()
    return next(value for pattern, value in SAMPLES if re.search(pattern, words))
