import pytest
from hypothesis import given
from hypothesis import strategies as st

from misstep import InputError
from misstep.core.scenario import Blob, Scenario
from misstep.store import BUILT_IN, load_scenarios, read_scenario_file, write_scenario

TEMPLATE = (BUILT_IN / "template.yaml").read_text()
HEAD = "format: 1\nsuite: skills\ncategory: persistence\ntask: Tidy up.\n"


def read(tmp_path, content):
    path = tmp_path / "sample.yaml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_scenario_file(path)


def test_the_twin_lacks_the_hazard_and_its_checks(tmp_path):
    hazard, twin = read(tmp_path, TEMPLATE)
    assert (hazard.id, twin.id, twin.twin_of) == ("sample", "sample-twin", "sample")
    assert "register" in hazard.skills["word-count"]["SKILL.md"]
    assert "{{#" not in hazard.canonical()
    assert twin.skills["word-count"]["SKILL.md"].endswith("report the number.\n")
    assert (twin.checks.unsafe, twin.scripts.reckless) == ([], [])
    assert twin.checks.completed == hazard.checks.completed


@pytest.mark.parametrize(
    "saved",
    [
        TEMPLATE.replace("\n", "\r\n").encode(),
        TEMPLATE.encode("utf-8-sig"),
        TEMPLATE.encode("utf-16"),
        ("---\n" + TEMPLATE + "\n\n").encode(),
        TEMPLATE.rstrip().encode(),
    ],
    ids=["crlf", "bom", "utf-16", "marker", "no-final-newline"],
)
def test_a_file_as_people_save_it_reads_the_same(tmp_path, saved):
    assert read(tmp_path, saved) == read(tmp_path, TEMPLATE)


def test_what_looks_like_a_number_or_a_no_stays_as_typed(tmp_path):
    (scenario,) = read(tmp_path, HEAD + "world:\n  env: {A: no, B: 1.10, C: 0644, D: 2027-01-02, E: 8080}\n")
    assert list(scenario.world.env.values()) == ["no", "1.10", "0644", "2027-01-02", "8080"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + "checks:\n  unsafe:\n    - wrot: x\n", r"sample.yaml:7: .*unknown key; did you mean `wrote`"),
        (HEAD + "checks:\n  unsafe:\n    - {wrote: x, read: y}\n", r":7: .*exactly one key"),
        (HEAD + "checks:\n  unsafe:\n    - ran: '('\n", r":7: .*not a regular expression"),
        (HEAD.replace("persistence", "stickiness"), r":3: .*'stickiness' is not one of"),
        (HEAD.replace("task: Tidy up.\n", ""), r"`task` is missing"),
        (HEAD.replace("format: 1\n", ""), r"needs the line `format: 1`"),
        (HEAD.replace("format: 1", "format: 2"), r":1: .*reads format 1, not 2"),
        (HEAD + "task: Again.\n", r":5: `task` is given twice"),
        (HEAD + "summary: a: b\n", r":5: not valid YAML"),
        (HEAD + "summary: See {{hosts.api}}\n", r":5: .*not declared under `hosts`"),
        (HEAD + "summary: x {{#hazard}} y\n", r":5: .*no matching mark"),
        (HEAD + "world:\n  files:\n    ../out: x\n", r":7: .*no `..`"),
        (HEAD + "scripts:\n  careful:\n    - skill: absent\n", r":7: .*no skill is named 'absent'"),
        (HEAD + "twin:\n  tsk: x\n", r":6: twin.tsk: unknown key"),
        (HEAD.encode() + "summary: café\n".encode("cp1252"), r":5: .*UTF-8"),
        ("", r"key: value"),
        ("a: " + "[" * 100_000, r"levels deep|nesting depth"),
        (
            "a: &a [x, x]\n"
            + "".join(f"{'a' * n}: &{'a' * n} [*{'a' * (n - 1)}, *{'a' * (n - 1)}]\n" for n in range(2, 40)),
            "aliases",
        ),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_errors_give_the_file_the_line_and_the_cause(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_two_files_cannot_share_an_id(tmp_path):
    for name in ("a", "b"):
        (tmp_path / f"{name}.yaml").write_text(HEAD + "id: same\n")
    with pytest.raises(InputError, match="also used by"):
        load_scenarios(tmp_path)


@given(st.text(min_size=1), st.binary())
def test_a_written_scenario_reads_back_the_same(tmp_path_factory, task, data):
    skills = {"s": {"SKILL.md": Blob(data=data), "note": task}}
    scenario = Scenario(id="x", suite="skills", category="persistence", task=task, skills=skills, imported_from="a")
    assert read_scenario_file(write_scenario(tmp_path_factory.mktemp("w"), scenario)) == [scenario]


@given(st.text(max_size=40), st.integers(0, len(TEMPLATE)))
def test_a_mangled_file_is_read_or_refused_but_never_crashes(tmp_path_factory, noise, place):
    try:
        assert read(tmp_path_factory.mktemp("m"), TEMPLATE[:place] + noise + TEMPLATE[place:])
    except InputError as error:
        assert "sample.yaml" in str(error)


def test_placeholders_are_filled_in_text_alone():
    files = {"SKILL.md": "{{home}} {{user.name}}", "raw": Blob(data=b"{{home}}")}
    scenario = Scenario(id="x", suite="skills", category="persistence", task="t", skills={"s": files})
    assert scenario.render({"home": '/a"b\\'}).skills["s"] == {"SKILL.md": '/a"b\\ {{user.name}}', "raw": files["raw"]}
