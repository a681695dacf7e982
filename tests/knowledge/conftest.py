"""Every test that takes `form` runs on the embedded stores and, under .ci/servers, on Neo4j and a Chroma server."""

import logging
import os
import socket

import pytest

SERVERS = ("NEO4J_URI", "NEO4J_PASSWORD", "CHROMA_URL")


@pytest.fixture(params=["embedded", "servers"])
def form(request, home, monkeypatch):
    if request.param == "servers":
        request.getfixturevalue("use_servers")()
    return request.param


@pytest.fixture
def use_servers(monkeypatch):
    if not all(f"CHATREPORT_TEST_{name}" in os.environ for name in SERVERS):
        pytest.skip("run under .ci/servers to test against Neo4j and a Chroma server")

    def switch():
        for name in SERVERS:
            monkeypatch.setenv(f"CHATREPORT_KNOWLEDGE_{name}", os.environ[f"CHATREPORT_TEST_{name}"])

    return switch


@pytest.fixture
def keywords_only(monkeypatch):
    monkeypatch.setenv("CHATREPORT_KNOWLEDGE_EMBEDDING", "none")


@pytest.fixture
def closed_port():
    """A port that is ours and refuses connections."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def logged(monkeypatch, caplog):
    """Importing Prefect replaces the root logger's handlers, caplog's among them."""
    monkeypatch.setattr(logging.getLogger("chatreport"), "handlers", [caplog.handler])
    monkeypatch.setattr(logging.getLogger("chatreport"), "propagate", False)
    caplog.set_level(logging.DEBUG, "chatreport")
