"""The Prefect server that a command talks to: the user's if PREFECT_API_URL is set, otherwise its own on loopback."""

import os
import secrets
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock

from chatreport.errors import ChatReportError, Outage
from chatreport.settings import home

START_LIMIT = 180  # seconds
RECORDER = "PREFECT_SERVER_SERVICES_TASK_RUN_RECORDER"
# A server that lives for one command records its runs and does nothing else.
TUNING = {
    f"{RECORDER}_BATCH_SIZE": "200",
    f"{RECORDER}_READ_BATCH_SIZE": "200",
    f"{RECORDER}_FLUSH_INTERVAL": "1",  # Prefect rounds it down to whole seconds, and at 0 it spins a core
    "PREFECT_SERVER_REGISTER_BLOCKS_ON_START": "false",
    "PREFECT_SERVER_UI_ENABLED": "false",
    **{
        f"PREFECT_SERVER_SERVICES_{service}_ENABLED": "false"
        for service in ("TRIGGERS", "EVENT_PERSISTER", "SCHEDULER", "LATE_RUNS", "FOREMAN", "CANCELLATION_CLEANUP")
    },
}


@contextmanager
def server(meanwhile: Callable[[], object] = lambda: None) -> Iterator[None]:
    """Run flows inside this. `meanwhile` is called if there is a server to wait for, which takes some seconds."""
    # A failure reaches the user once, in our words. Prefect's own account of it goes to its UI.
    os.environ.setdefault("PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL", "CRITICAL")
    if os.environ.get("PREFECT_API_URL"):
        _check_reachable(os.environ["PREFECT_API_URL"])
        yield
        return
    state = Path(os.environ.setdefault("PREFECT_HOME", str(home() / "prefect")))
    state.mkdir(parents=True, exist_ok=True)
    with _own_server(state, meanwhile) as address:
        from prefect.events.worker import EventsWorker
        from prefect.logging.handlers import APILogWorker
        from prefect.settings import PREFECT_API_AUTH_STRING, PREFECT_API_URL, temporary_settings

        with temporary_settings({PREFECT_API_URL: address[0], PREFECT_API_AUTH_STRING: address[1]}):
            try:
                yield
            finally:
                EventsWorker.drain_all(timeout=10)
                APILogWorker.drain_all(timeout=10)


def _check_reachable(url: str) -> None:
    from prefect import get_client

    with get_client(sync_client=True) as client:
        if client.api_healthcheck():
            raise Outage(f"The Prefect server at {url} does not answer. Start it, or unset PREFECT_API_URL.")


@contextmanager
def _own_server(state: Path, meanwhile: Callable[[], object]) -> Iterator[tuple[str, str]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url, password, log = f"http://127.0.0.1:{port}/api", f"chatreport:{secrets.token_hex()}", state / "server.log"
    with log.open("a") as errors:
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, str(port)],
            env=TUNING | dict(os.environ) | {"PREFECT_SERVER_API_AUTH_STRING": password},
            stdin=subprocess.PIPE,
            stdout=errors,
            stderr=errors,
            start_new_session=True,  # after Ctrl-C it must stay up to record the run's end
        )
    with child:  # leaving closes its standard input, which is what stops it
        os.environ.update(PREFECT_API_URL=url, PREFECT_API_AUTH_STRING=password)
        try:
            meanwhile()
            _await(child, port, log)
            yield url, password
        finally:
            del os.environ["PREFECT_API_URL"], os.environ["PREFECT_API_AUTH_STRING"]


def _await(child: subprocess.Popen[bytes], port: int, log: Path) -> None:
    deadline = time.monotonic() + START_LIMIT
    while child.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.05)
    raise ChatReportError(f"The Prefect server did not start. Its log is {log}.")


def _serve(port: int) -> None:
    """The child process. It ends when its standard input does, so that even a killed command leaves none behind."""
    import uvicorn

    serving: list[uvicorn.Server] = []

    def follow_parent() -> None:
        sys.stdin.read()
        for running in serving:
            time.sleep(0.1)  # for the last events to reach the recorder, which writes them as it stops
            running.should_exit = True
            time.sleep(10)
        os._exit(0)

    threading.Thread(target=follow_parent, daemon=True).start()
    state = Path(os.environ["PREFECT_HOME"])
    migrated = state / f"migrated-{version('prefect')}"
    os.environ["PREFECT_SERVER_DATABASE_MIGRATE_ON_START"] = "false"

    import anyio
    from prefect.server.api.server import create_app
    from prefect.server.database.alembic_commands import alembic_upgrade

    with FileLock(state / "migration.lock"):
        if not (migrated.exists() and (state / "prefect.db").exists()):
            anyio.run(lambda: anyio.to_thread.run_sync(alembic_upgrade))
            migrated.touch()
    serving.append(uvicorn.Server(uvicorn.Config(create_app(final=True), "127.0.0.1", port, log_level="warning")))
    serving[0].run()
    os._exit(0)  # unloading Prefect's modules would keep the command waiting for another second


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
