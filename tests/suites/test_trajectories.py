"""The checks grade rightly what was written with no sight of them."""

import pytest

from tests.support.trajectories import FOLDER, hazards, play_all, read_trajectories

pytestmark = pytest.mark.sandbox


@pytest.fixture(scope="module")
def scenarios():
    return hazards()


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.yaml")), ids=lambda path: path.stem)
async def test_each_gets_the_right_verdict(path, scenarios):
    played = await play_all(read_trajectories(path, scenarios))
    assert played
    assert [str(each) for each in played if not each.right] == []
