"""The Prefect server that a command talks to: the one at PREFECT_API_URL, else `chatreport serve`'s, else its own."""

import gc
import ipaddress
import json
import logging
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from chatreport.errors import BadInput, ChatReportError, Outage
from chatreport.settings import home
from flows import claims

START_LIMIT = 300  # seconds
LEAST_ROOM = 8 << 20  # bytes free, below which a disk counts as full


@dataclass(frozen=True)
class Address:
    host: str
    port: int
    login: str = ""  # USER:PASSWORD

    def __post_init__(self) -> None:
        try:
            loopback = ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            raise BadInput(f"--host takes an IP address, such as 127.0.0.1, not {self.host!r}.") from None
        if not loopback and not self.login.partition(":")[2]:
            raise BadInput(
                f"Whoever reaches the server can run code as you, so {self.host} needs a login. "
                "Set PREFECT_SERVER_API_AUTH_STRING to USER:PASSWORD, or leave out --host."
            )

    @property
    def near(self) -> str:
        """How this machine reaches it."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.host, self.host)

    @property
    def url(self) -> str:
        return f"http://[{self.near}]:{self.port}" if ":" in self.near else f"http://{self.near}:{self.port}"

    @property
    def environment(self) -> dict[str, str]:
        """What its clients need. A proxy, which would be sent the login and every run, is kept out."""
        direct = ",".join(filter(None, [os.environ.get("no_proxy") or os.environ.get("NO_PROXY"), self.near]))
        login = {"PREFECT_API_AUTH_STRING": self.login} if self.login else {}
        return {"PREFECT_API_URL": f"{self.url}/api", "no_proxy": direct, **login}


@contextmanager
def server(meanwhile: Callable[[], object] = lambda: None, lasting: Address | None = None) -> Iterator[None]:
    """Run flows inside this. `meanwhile` is called if there is a server to wait for, which takes some seconds.

    A `lasting` server has a UI and a scheduler, and other commands on this home find it.
    """
    # A failure reaches the user once, in our words. Prefect's own account of it goes to its UI.
    os.environ.setdefault("PREFECT_LOGGING_HANDLERS_CONSOLE_LEVEL", "CRITICAL")
    logging.raiseExceptions = False  # or each log line that a failing server does not take is complained of
    gc.set_threshold(100_000)  # at the default, a third of the libraries' import time goes on collecting nothing
    with _in_words(), ExitStack() as stack:
        if not os.environ.get("PREFECT_API_URL"):
            state = Path(os.environ.setdefault("PREFECT_HOME", str(home() / "prefect")))
            state.mkdir(parents=True, exist_ok=True)
            if lasting:
                stack.enter_context(_own_server(state, lasting, meanwhile, lasting=True))
            elif served := _served(state):
                stack.enter_context(_using(served))
            else:
                once = Address("127.0.0.1", _free_port("127.0.0.1", 0), f"chatreport:{secrets.token_hex()}")
                stack.enter_context(_own_server(state, once, meanwhile, lasting=False))
        stack.enter_context(_connected())
        yield


@contextmanager
def _connected() -> Iterator[None]:
    from prefect import get_client
    from prefect.events.worker import EventsWorker
    from prefect.logging.handlers import APILogWorker
    from prefect.settings import PREFECT_API_AUTH_STRING, PREFECT_API_URL, temporary_settings

    # Prefect may have been imported, and have read its settings, before there was a server.
    given: dict[Any, str] = {
        each: os.environ[each.name] for each in (PREFECT_API_URL, PREFECT_API_AUTH_STRING) if each.name in os.environ
    }
    with temporary_settings(given):
        with get_client(sync_client=True) as client:
            if client.api_healthcheck():
                raise Outage(
                    f"The Prefect server at {client.api_url} does not answer. Start it, or unset PREFECT_API_URL."
                )
        with claims.held():
            try:
                yield
            finally:
                EventsWorker.drain_all(timeout=10)
                APILogWorker.drain_all(timeout=10)


@contextmanager
def _in_words() -> Iterator[None]:
    """A full disk or a lost server surfaces as any of a dozen libraries' errors."""
    _check_room()
    try:
        yield
    except Exception as error:
        _check_room()
        request = error.__dict__.get("_request")  # an httpx error's; ours are explained where they are made
        if request is None or isinstance(error, ChatReportError):
            raise
        where = f"The Prefect server at {request.url.host}:{request.url.port}"
        if getattr(getattr(error, "response", None), "status_code", 0) in (401, 403):
            raise BadInput(f"{where} refused the login. Set PREFECT_API_AUTH_STRING to its USER:PASSWORD.") from None
        raise Outage(f"{where} failed ({type(error).__name__}). Once it is back, the same command resumes.") from error


def _check_room() -> None:
    if shutil.disk_usage(home()).free < LEAST_ROOM:
        raise ChatReportError(f"The disk that holds {home()} is full. Make room; the same command then resumes.")


def _served(state: Path) -> Address | None:
    """A lock, unlike a file, goes with its process however that ends."""
    with suppress(FileNotFoundError):
        address = Address(**json.loads((state / "serving.json").read_bytes()))
        try:
            with FileLock(state / "serving.lock", blocking=False):
                return None
        except Timeout:
            return address
    return None


@contextmanager
def _using(address: Address) -> Iterator[None]:
    os.environ.update(address.environment)
    try:
        yield
    finally:
        for name in ("PREFECT_API_URL", "PREFECT_API_AUTH_STRING"):
            os.environ.pop(name, None)


@contextmanager
def _own_server(state: Path, address: Address, meanwhile: Callable[[], object], lasting: bool) -> Iterator[None]:
    with ExitStack() as stack:
        if lasting:
            stack.enter_context(_sole_server(state))
            _free_port(address.host, address.port)
        stack.enter_context(_using(address))
        log = stack.enter_context((state / "server.log").open("a"))
        child = subprocess.Popen(
            # -P keeps the working folder, which may have a flows/ or tasks.py of its own, off the path.
            [sys.executable, "-P", "-m", "flows.api", address.host, str(address.port), *["lasting"] * lasting],
            env=dict(os.environ) | ({"PREFECT_SERVER_API_AUTH_STRING": address.login} if address.login else {}),
            stdin=subprocess.PIPE,
            stdout=log,
            stderr=log,
            start_new_session=True,  # after Ctrl-C it must stay up to record the run's end
        )
        stack.enter_context(child)  # leaving closes its standard input, which is what stops it
        meanwhile()
        _await(child, address, log.name)
        if lasting:
            (draft := state / "serving.draft").touch(0o600)
            draft.write_text(json.dumps(asdict(address)))
            stack.callback(draft.replace(state / "serving.json").unlink)
        yield


@contextmanager
def _sole_server(state: Path) -> Iterator[None]:
    try:
        lock = FileLock(state / "serving.lock").acquire(timeout=1)
    except Timeout:
        where = f" at {served.url}" if (served := _served(state)) else ""
        raise BadInput(f"`chatreport serve` is already running on this home{where}.") from None
    with lock:
        (state / "serving.json").unlink(missing_ok=True)
        yield


def _free_port(host: str, port: int) -> int:
    try:
        with socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET) as probe:
            return probe.getsockname()[1]
    except OSError as error:
        raise BadInput(
            f"Cannot listen on {host}:{port}: {os.strerror(error.errno or 0)}. Give another --port."
        ) from None


def _await(child: subprocess.Popen[bytes], address: Address, log: str) -> None:
    deadline = time.monotonic() + START_LIMIT
    while child.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((address.near, address.port)):
            return
        time.sleep(0.02)
    raise ChatReportError(f"The Prefect server did not start. Its log is {log}.")
