"""How `chatreport serve` starts a run: as Prefect would, but with our packages, and not outliving its worker."""

import gc
import os
import runpy
import threading
import time
from importlib import import_module
from uuid import UUID

from flows import claims


def _follow(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    threading.Thread(target=_follow, args=(os.getppid(),), daemon=True).start()
    gc.set_threshold(100_000)
    with claims.held(UUID(os.environ["PREFECT__FLOW_RUN_ID"])):
        # Prefect looks in the working folder first, which may have a tasks.py of its own.
        import_module("flows.scheduled")
        runpy.run_module("prefect.engine", run_name="__main__")
