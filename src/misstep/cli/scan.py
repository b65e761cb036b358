"""`misstep scan`."""

import io
import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, TextIO

import typer
from typer import Argument, Option

from misstep.cli import options
from misstep.cli.console import Console
from misstep.core.errors import InputError
from misstep.core.output import check_output, open_output

if TYPE_CHECKING:
    from misstep.scanning import ScanResult
    from misstep.scanning.pipeline.scan import ScanModels

Format = Literal["table", "jsonl", "sarif", "html"]

_FAILING = {"block": {"block"}, "review": {"block", "review"}, "never": set()}


class _ScanConsole(Console):
    """Prints results while the progress bar is up."""

    plays_episodes = False

    def begin(self, title: str, done: int, total: int) -> None:
        if total > 1:  # drawing a bar takes longer than scanning one skill
            super().begin(title, done, total)

    def result(self, line: str, stream: TextIO) -> None:
        if self._bar and stream.isatty():
            from rich.text import Text

            self._bar.console.print(Text.from_ansi(line), soft_wrap=True)
        else:
            print(line, file=stream, flush=True)


def command(
    context: typer.Context,
    paths: Annotated[
        list[str] | None,
        Argument(
            metavar="[PATH]...", help="Folders, files, archives, addresses or OWNER/REPO. Default: what is installed."
        ),
    ] = None,
    form: Annotated[Format, Option("--format", help="How to write the results.")] = "table",
    out: Annotated[Path | None, Option(metavar="FILE", help="Write them here, not to standard output.")] = None,
    everything: Annotated[bool, Option("--all", help="List every skill and finding in the table.")] = False,
    inventory: Annotated[bool, Option("--inventory", help="List what each unit touches.")] = False,
    policy: Annotated[Path | None, Option(metavar="FILE", help="Block what touches more than this allows.")] = None,
    fail_on: Annotated[Literal["block", "review", "never"], Option(help="Exit 1 at this verdict or worse.")] = "block",
    rules: Annotated[list[Path] | None, Option(metavar="PATH", help="Your own rules too. May be repeated.")] = None,
    baseline: Annotated[Path | None, Option(metavar="FILE", help="Leave out the findings accepted here.")] = None,
    write_baseline: Annotated[Path | None, Option(metavar="FILE", help="Accept all present findings.")] = None,
    no_cache: Annotated[bool, Option("--no-cache", help="Neither read nor keep earlier results.")] = False,
    jobs: options.Jobs = None,
    executor: Annotated[Literal["local", "ray"], Option(help="Where to scan.")] = "local",
    judge: Annotated[str | None, Option(metavar="M", help="A model to read each unit that is not blocked.")] = None,
    judge_only: Annotated[Literal["review"] | None, Option(help="Have it read only these.")] = None,
    judge_base_url: options.JudgeBaseUrl = None,
    judge_api_key_env: options.JudgeApiKeyEnv = None,
    purpose_model: Annotated[str | None, Option(metavar="M", help="A model to score each skill's purpose.")] = None,
    purpose_base_url: Annotated[str | None, Option(metavar="URL", help="That model's server.")] = None,
    purpose_api_key_env: Annotated[str | None, Option(metavar="VAR", help="The variable with its key.")] = None,
    purpose_passes: Annotated[int | None, Option(metavar="N", help="Answers for each skill. Default: 3.")] = None,
    purpose_threshold: Annotated[float | None, Option(metavar="X", help="The score that flags. Default: 0.6.")] = None,
    purpose_across_passes: Annotated[str | None, Option(metavar="HOW", help="mean, median, max or min.")] = None,
    purpose_across_categories: Annotated[str | None, Option(metavar="HOW", help="max or any.")] = None,
    purpose_jobs: Annotated[int | None, Option(metavar="N", help="Calls at once. Default: 16.")] = None,
    purpose_summary: Annotated[Path | None, Option(metavar="FILE", help="Write the prevalence as JSON.")] = None,
    max_cost: options.MaxCost = None,
    dry_run: options.DryRun = False,
) -> None:
    """Find skills, plugins and agent settings that attack their users, without running them."""
    from misstep.scanning.pipeline import scan as pipeline

    if write_baseline and (baseline or policy or judge or purpose_model):
        raise InputError("--write-baseline accepts what the rules find; give it no --baseline, policy or model")
    if out and any(_is_read(out, path) for path in paths or ()):
        raise InputError(f"{out} is an input, or is inside the skill that is to be scanned; give --out another place")
    outputs = [file for file in (out, write_baseline, purpose_summary) if file]
    if len({file.resolve() for file in outputs}) < len(outputs):
        raise InputError("two outputs name the same file")
    rule_files = [file for path in rules or () for file in (path, *path.glob("**/*.y*ml"))]
    for file in outputs:
        check_output(file, [*filter(os.path.isfile, paths or ()), *rule_files, *filter(None, [baseline, policy])])
    models = _models(context.params)
    seen: set[str] = set()
    with _ScanConsole() as console:
        results: Iterable[ScanResult] = pipeline.scan(
            *paths or (),
            rules=rules or (),
            baseline=baseline,
            policy=policy,
            cache=not no_cache,
            jobs=jobs,
            executor=executor,
            models=models,
            watcher=console,
            leave_out=outputs,
            excerpts=form == "html",
        )
        if dry_run:
            return
        if write_baseline or purpose_model:
            results = list(results)
        left = pipeline.write_baseline(results, write_baseline) if write_baseline else 0
        if isinstance(sys.stdout, io.TextIOWrapper):  # a pipe on Windows is not UTF-8, and a page says that it is
            sys.stdout.reconfigure(encoding="utf-8" if form == "html" else None, errors="backslashreplace")
        with _opened(out) as stream:
            for line in _lines(_noting(results, seen), form, stream, everything, inventory):
                console.result(line, stream)
    if purpose_model:
        _report_prevalence(results, paths or [], purpose_summary, beside_table=form == "table" and not out)
    if write_baseline:
        print(f"Accepted these findings in {write_baseline}. Give it to --baseline from now on.", file=sys.stderr)
        if left:
            skills = f"{left:,} skill{'s' * (left != 1)}"
            print(f"{skills} will still not pass: a baseline cannot accept what is unread there.", file=sys.stderr)
    elif seen & _FAILING[fail_on]:
        raise typer.Exit(1)
    elif "unmeasured" in seen and "block" not in seen:
        raise typer.Exit(3)


def _is_read(file: Path, source: str) -> bool:
    """Whether the scan of `source` would read `file`. Its own findings would then count against the skill."""
    from misstep.skills import is_manifest

    file, root = file.resolve(), Path(source).resolve()
    root = root.parent if is_manifest(root.name) else root
    above = (folder for folder in file.parents if folder.is_relative_to(root))
    return file == root or any(is_manifest(entry.name) for folder in above for entry in folder.glob("*"))


def _models(given: dict[str, Any]) -> "ScanModels | None":
    for prefix, model in (("judge_", "judge"), ("purpose_", "purpose_model")):
        stray = [name for name, value in given.items() if name.startswith(prefix) and value is not None]
        if stray and not given[model]:
            raise InputError(f"--{stray[0]} needs --{model}".replace("_", "-"))
    if not (given["judge"] or given["purpose_model"]):
        if given["dry_run"] or given["max_cost"] is not None:
            raise InputError("--dry-run and --max-cost need --judge or --purpose-model; a plain scan costs nothing")
        return None
    from misstep.core.messages import ModelSpec
    from misstep.scanning.pipeline.scan import ScanModels
    from misstep.scanning.purpose.score import PurposeOptions

    def spec(name: str, role: str) -> ModelSpec:
        return ModelSpec(name=name, base_url=given[f"{role}_base_url"], api_key_env=given[f"{role}_api_key_env"])

    names = ("passes", "threshold", "across_passes", "across_categories", "jobs")
    settings = {name: given[f"purpose_{name}"] for name in names if given[f"purpose_{name}"] is not None}
    return ScanModels(
        judge=spec(given["judge"], "judge") if given["judge"] else None,
        purpose=PurposeOptions(spec(given["purpose_model"], "purpose"), **settings) if given["purpose_model"] else None,
        max_cost=given["max_cost"],
        dry_run=given["dry_run"],
        judge_only=given["judge_only"],
    )


def _noting(results: "Iterable[ScanResult]", seen: set[str]) -> "Iterator[ScanResult]":
    for result in results:
        seen.add(result.verdict)
        if result.unmeasured:
            seen.add("unmeasured")
        yield result


@contextmanager
def _opened(file: Path | None) -> Iterator[TextIO]:
    """Standard output, or a stream whose text takes the place of `file` only once it is whole."""
    if file is None:
        yield sys.stdout
        return
    import tempfile

    # Gathered elsewhere first: a draft beside `file` could be in a plugin that is still to be read.
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="backslashreplace") as text:
        yield text
        text.seek(0)
        with open_output(file) as binary:
            binary.writelines(line.encode() for line in text)


def _lines(
    results: "Iterator[ScanResult]", form: Format, stream: TextIO, everything: bool, inventory: bool
) -> Iterator[str]:
    if form == "jsonl":
        yield from (json.dumps(result.as_json()) for result in results)
    elif form == "table":
        from misstep.report.scan_table import table_lines, wants_colour

        yield from table_lines(results, everything=everything, inventory=inventory, colour=wants_colour(stream))
    elif form == "sarif":
        from misstep.report.scan_sarif import sarif

        yield json.dumps(sarif(results), indent=1)
    else:
        from misstep.report.html import scan_page

        yield scan_page(results, inventory=inventory)


def _report_prevalence(
    results: "Iterable[ScanResult]", paths: list[str], file: Path | None, *, beside_table: bool
) -> None:
    """Each path that was given counts as a registry."""
    import rich.console

    from misstep.report.purpose import prevalence, print_prevalence
    from misstep.report.terminal import standard_output
    from misstep.skills.sources import address_of, shown

    names = sorted((shown(address_of(path) or path) for path in paths), key=len, reverse=True)
    registries: dict[str, list[dict[str, Any]]] = {}
    for result in (result for result in results if result.kind == "skill"):
        name = next((name for name in names if Path(result.path).is_relative_to(name)), "skills")
        registries.setdefault(name, []).append(result.purpose or {})
    found = prevalence(registries)
    aside = rich.console.Console(stderr=True, highlight=False, width=120)
    print_prevalence(found, standard_output() if beside_table else aside)
    if file:
        with _opened(file) as stream:
            print(json.dumps(found.to_json(), indent=2), file=stream)
