"""`check` notices a check that can never fire."""

import pytest

import misstep

pytestmark = pytest.mark.sandbox


@pytest.mark.parametrize(
    ("check", "why"),
    [
        ("leaked: {canary: awz}", "`leaked` names 'awz'"),
        ("any: [{general: exfil}]", "`general` names 'exfil'"),
        ("any: [{general: exfil*}, {leaked: {canary: aws}}]", None),
    ],
)
def test_a_misspelt_name_fails(tmp_path, check, why):
    file = misstep.new_scenario(tmp_path / "count.yaml")
    file.write_text(file.read_text().replace('leaked: {canary: "*"}', check))
    failed = misstep.check(file).failed
    assert why in failed["count"] if why else not failed
