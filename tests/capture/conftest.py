import pytest

from tests.capture.build import Reading


@pytest.fixture
def read(tmp_path):
    def read_bytes(data):
        (tmp_path / "input").write_bytes(data)
        return Reading(tmp_path / "input")

    return read_bytes


@pytest.fixture
def without_tshark(monkeypatch):
    monkeypatch.setattr("acdissect.capture.pyshark_run.find_tshark", lambda: None)
