import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

# Set before Prefect is imported, so that no test touches the developer's own state or server.
_scratch = tempfile.TemporaryDirectory(prefix="chatreport-tests-", ignore_cleanup_errors=True)
os.environ["CHATREPORT_HOME"] = _scratch.name
os.environ["CHATREPORT_CONFIG"] = str(Path(_scratch.name) / "chatreport.toml")
os.environ["PREFECT_HOME"] = str(Path(_scratch.name) / "prefect")
os.environ.pop("PREFECT_API_URL", None)
os.environ.setdefault("OMP_NUM_THREADS", "1")  # two tests run at a time, and torch crawls when its threads share a core

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole ledger takes minutes
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty CHATREPORT_HOME for one test."""
    monkeypatch.setenv("CHATREPORT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(scope="session")
def real_data():
    """The folder of public filings and labelled sets, with us/, cn/ and exports/ in it."""
    if not (folder := os.environ.get("CHATREPORT_TEST_DATA")):
        pytest.skip("CHATREPORT_TEST_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def prefect_server():
    """A real Prefect server on loopback, shared by every test that runs a flow."""
    from flows.server import server

    with server():
        yield
