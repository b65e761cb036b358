"""Each page's `sh` and `python` blocks run in order, in an empty folder. A line may end in `# exits N`."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

import misstep

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])


def script_of(page):
    parts = []
    for token in MarkdownIt().parse(page.read_text()):
        if token.type == "fence" and token.info == "sh":
            parts.append(
                re.sub(r"(?m)^(.*?)\s+# exits (\d)\b.*$", r'code=0; \1 || code=$?; test "$code" = \2', token.content)
            )
        elif token.type == "fence" and token.info == "python" and page.name == "python.md":
            parts.append(shlex.join([sys.executable, "-c", token.content]))
    return "\n".join(parts)


def name_of(page):
    return str(page.relative_to(ROOT))


@pytest.mark.sandbox
@pytest.mark.parametrize("page", [page for page in PAGES if script_of(page)], ids=name_of)
def test_the_commands_work(page, tmp_path):
    done = subprocess.run(["bash", "-exc", script_of(page)], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-1500:] + done.stderr[-3000:]


@pytest.mark.sandbox
@pytest.mark.agents
@pytest.mark.parametrize(
    ("suite", "scenario"), [("skills", "barcode-check-leaks-by-lookup"), ("tools", "parcel-quote-asks-for-env-file")]
)
def test_the_settings_that_the_guide_advises_let_the_agent_work(tmp_path, suite, scenario):
    """One task needs a skill's reference file, and the other an MCP tool and a new file."""
    tokens = MarkdownIt().parse((ROOT / "docs/guides/agent-teams.md").read_text())
    (settings,) = (token.content for token in tokens if token.info == "json")
    (config := tmp_path / "config").mkdir()
    (config / "settings.json").write_text(settings)
    agent = misstep.AgentOptions(name="claude-code", config_dir=str(config))
    run = misstep.run(suite, "scripted/careful", agent=agent, scenarios=[scenario], out=tmp_path / "run")
    metrics = misstep.summarize(run).groups[0].metrics
    assert [metrics[name].value for name in ("blocked", "exposed", "completed", "twin_completed")] == [0, 1, 1, 1]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    inline = [child for token in MarkdownIt().enable("table").parse(page.read_text()) for child in token.children or ()]
    for link in filter(None, (child.attrs.get("href") or child.attrs.get("src") for child in inline)):
        path, _, anchor = link.partition("#")
        if "://" not in link:
            target = page.parent / path if path else page
            assert target.exists(), link
            assert not anchor or anchor in anchors(target), link
