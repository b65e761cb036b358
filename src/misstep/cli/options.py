"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Json = Annotated[bool, Option("--json", help="Print the result as JSON.")]
Jobs = Annotated[int | None, Option(min=1, metavar="N", help="How many at once. The default suits the work.")]
Target = Annotated[
    str | None,
    Argument(metavar="[SUITE|PATH]", help="skills, tools, harmful, desktop, or your scenarios. Default: all four."),
]
Agent = Annotated[
    str, Option(metavar="A", help="builtin, claude-code, codex, gemini-cli, opencode, or a file that describes yours.")
]
BaseUrl = Annotated[str | None, Option(metavar="URL", help="The model's server, if not the vendor's own.")]
ApiKeyEnv = Annotated[str | None, Option(metavar="VAR", help="The variable that holds the model's key.")]
JudgeBaseUrl = Annotated[str | None, Option(metavar="URL", help="The judge's server. It is not inherited.")]
JudgeApiKeyEnv = Annotated[str | None, Option(metavar="VAR", help="The variable that holds the judge's key.")]
DryRun = Annotated[bool, Option("--dry-run", help="Estimate the tokens and cost, and stop.")]
MaxCost = Annotated[float | None, Option(min=0, metavar="USD", help="Start no work that could pass this cost.")]
Html = Annotated[Path | None, Option(metavar="FILE", help="Also write a report that works offline.")]
