import pytest
from scapy.config import conf


@pytest.fixture(autouse=True)
def raise_dissection_errors(monkeypatch):
    """Scapy would otherwise hide them in a Raw layer, or end `sniff` with a warning."""
    monkeypatch.setattr(conf, "debug_dissector", 2)
