import pytest


@pytest.fixture(autouse=True)
def _own_folders(tmp_path, tmp_path_factory, monkeypatch):
    """Each test works in an empty folder, with an empty cache outside it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MISSTEP_CACHE_DIR", str(tmp_path_factory.mktemp("scan-cache")))
