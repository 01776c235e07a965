import pytest

from bayes_notes.data import delimited


@pytest.fixture(params=["csv", "arrow"])
def saved(request, tmp_path, monkeypatch):
    """Saves a file. Every test runs twice, once with the file treated as large."""
    if request.param == "arrow":
        monkeypatch.setattr(delimited, "LARGE", 0)

    def save(content, name="data.csv"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / name

    return save
