"""Calls into vendors' libraries, which are optional, set no timeouts and raise whatever they meet."""

import json
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from chatreport.errors import BadInput, Outage
from chatreport.sources.fetch.pace import throttled, wait_turn
from chatreport.sources.fetch.request import Request, services

T = TypeVar("T")
REST = 120  # seconds after a library says that it is being throttled


def library(source: str) -> ModuleType:
    service = services()["sources"][source]
    try:
        return import_module(service["module"])
    except ImportError as error:
        raise BadInput(f"{source} needs {service['module']}, which is missing. {service['install']}.") from error


def ask(source: str, request: Request, call: Callable[[], T]) -> T:
    wait_turn(source)
    answer: Future[T] = Future()

    def run() -> None:
        try:
            answer.set_result(call())
        except Exception as error:
            answer.set_exception(error)

    threading.Thread(target=run, daemon=True).start()  # a daemon, so that a call that hangs cannot hold up the exit
    if not wait([answer], request.settings.timeout).done:
        raise Outage(f"{source} did not answer within {request.settings.timeout:g} seconds. Try again later.")
    if (error := answer.exception()) is None:
        return answer.result()
    fault = f"{type(error).__name__}: {str(error)[:200]}"
    if "RateLimit" in type(error).__name__:
        raise throttled(source, REST) from error
    if isinstance(error, OSError | json.JSONDecodeError):  # the errors of their HTTP clients are OSErrors
        raise Outage(f"{source} could not be reached ({fault}). Try again later.") from error
    raise BadInput(
        f"{source} has nothing for {request.id} ({fault}). Check the code, or upgrade the library."
    ) from error
