"""Every service here is a loopback server or an injected module."""

import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from chatreport.sources.fetch.request import services


class Site(ThreadingHTTPServer):
    """Serves `pages`: a path to its JSON, its text, or (status, body, headers)."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.pages, self.asked, self.agents = {}, [], set()
        self.url = f"http://127.0.0.1:{self.server_port}"

    def handle_error(self, *_):
        """A client that gives up breaks the pipe."""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        self.server.agents.add(self.headers["User-Agent"])
        page = self.server.pages.get(self.path, (404, "none", {}))
        page = page() if callable(page) else page
        status, body, headers = page if isinstance(page, tuple) else (200, page, {})
        body = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {"Content-Length": len(body), **headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def site(home, monkeypatch):
    server = Site()
    threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("CHATREPORT_FETCH_EDGAR_URL", server.url)
    monkeypatch.setenv("CHATREPORT_FETCH_EDGAR_DATA_URL", server.url + "/data")
    monkeypatch.setenv("CHATREPORT_FETCH_CONTACT", "Test Desk desk@example.com")
    for service in services()["sources"].values():
        monkeypatch.setitem(service, "interval", 0)
        if "module" in service:  # so that a real library, if it is installed, is never reached
            monkeypatch.setitem(sys.modules, service["module"], None)
    yield server
    server.shutdown()
    server.server_close()


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def fetch(data):
    from chatreport.sources.fetch import KINDS, refresh
    from chatreport.sources.fetch.request import FetchSettings
    from tasks.shelf import meets_contracts

    def run(company, sources, *kinds, **settings):
        given = FetchSettings.load(sources=sources, **settings)
        return refresh(data, company, kinds or KINDS, accept=meets_contracts, settings=given)

    return run


@pytest.fixture
def held(data):
    """Every file in DATA, with its content."""
    return lambda: {path.relative_to(data).as_posix(): path.read_bytes() for path in data.rglob("*") if path.is_file()}
