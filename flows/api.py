"""The Prefect server's own process. It ends when its standard input does, so a killed command leaves none behind."""

import gc
import os
import sys
import threading
import time
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import uvicorn
from filelock import FileLock

from flows import claims

SERVICES = "PREFECT_SERVER_SERVICES"
SETTINGS = {
    f"{SERVICES}_TASK_RUN_RECORDER_BATCH_SIZE": "200",
    f"{SERVICES}_TASK_RUN_RECORDER_READ_BATCH_SIZE": "200",
    f"{SERVICES}_TASK_RUN_RECORDER_FLUSH_INTERVAL": "1",  # Prefect rounds it down to whole seconds; 0 spins a core
    "PREFECT_SERVER_DATABASE_MIGRATE_ON_START": "false",
    "PREFECT_UI_API_URL": "/api",
}
# A server that lives for one command records its runs and does nothing else.
BRIEF = {
    "PREFECT_SERVER_REGISTER_BLOCKS_ON_START": "false",
    "PREFECT_SERVER_UI_ENABLED": "false",
    **{
        f"{SERVICES}_{service}_ENABLED": "false"
        for service in ("TRIGGERS", "EVENT_PERSISTER", "SCHEDULER", "LATE_RUNS", "FOREMAN", "CANCELLATION_CLEANUP")
    },
}
SWEEP = 5  # seconds between looks for killed commands


def main(host: str, port: str, lasting: str = "") -> None:
    state, serving = Path(os.environ["PREFECT_HOME"]), list[uvicorn.Server]()
    for name, value in (SETTINGS | ({"PREFECT_UI_STATIC_DIRECTORY": str(state / "ui")} if lasting else BRIEF)).items():
        os.environ.setdefault(name, value)
    threading.Thread(target=_follow_parent, args=(serving,), daemon=True).start()
    gc.disable()
    from prefect.server.api.server import create_app

    _migrate(state)
    gc.freeze()
    app: Any = create_app(final=True)
    gc.enable()
    if not os.environ.get("PREFECT_SERVER_API_AUTH_STRING"):
        app = _for_its_own_pages(app, {f"[{host}]" if ":" in host else host, "localhost"})
    serving.append(uvicorn.Server(uvicorn.Config(app, host, int(port), log_level="warning")))
    if lasting:
        threading.Thread(target=_keep_sweeping, daemon=True).start()
    serving[0].run()
    os._exit(0)  # unloading Prefect's modules would keep the command waiting for another second


def _migrate(state: Path) -> None:
    import anyio
    from prefect.server.database.alembic_commands import alembic_upgrade

    database, migrated, creating = state / "prefect.db", state / f"migrated-{version('prefect')}", state / "creating"
    with FileLock(state / "migration.lock"):
        if creating.exists():  # killed half way: it holds no run yet, and not every migration can be repeated
            for file in state.glob("prefect.db*"):
                file.unlink()
        if not database.exists():
            creating.touch()
        elif migrated.exists():
            return
        anyio.run(lambda: anyio.to_thread.run_sync(alembic_upgrade))
        migrated.touch()
        creating.unlink(missing_ok=True)


def _for_its_own_pages(app: Any, names: set[str]) -> Any:
    """With no login, any site open in the user's browser could otherwise have the worker run a command."""
    from starlette.datastructures import Headers
    from starlette.responses import PlainTextResponse

    async def guarded(scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] != "lifespan":
            host, origin = map(Headers(scope=scope).get, ("host", "origin"))
            if not host or names.isdisjoint([host, host.rpartition(":")[0]]) or origin not in (None, f"http://{host}"):
                return await PlainTextResponse("With no login, only the server's own pages may call it.", 403)(
                    scope, receive, send
                )
        return await app(scope, receive, send)

    return guarded


def _keep_sweeping() -> None:
    while True:
        time.sleep(SWEEP)
        with suppress(Exception):  # the claim stays, for the next round
            claims.sweep()


def _follow_parent(serving: list[uvicorn.Server]) -> None:
    sys.stdin.read()
    if serving and serving[0].started:
        time.sleep(0.1)  # for the last events to reach the recorder, which writes them as it stops
        if claims.abandoned():
            time.sleep(1.5)  # for the recorder to write the tasks that were under way
            with suppress(Exception):
                claims.sweep()
        serving[0].should_exit = True
        time.sleep(10)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
