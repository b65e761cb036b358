import pytest


@pytest.fixture
def unit(tmp_path):
    """Write a skill from its body and its other files, which are given by path."""

    def write(body="", files=(), name="helper"):
        manifest = {"SKILL.md": f"---\nname: {name}\ndescription: Tidy notes.\n---\nDo the following.\n\n{body}\n"}
        for path, text in ((manifest if body else {}) | dict(files)).items():
            (tmp_path / name / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name / path).write_text(text)
        return tmp_path / name

    return write
