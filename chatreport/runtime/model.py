"""Ask a language model for a typed reply, within a budget, a context and a cap on concurrent calls."""

import hashlib
import json
import os
import re
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from email.utils import mktime_tz, parsedate_tz
from typing import Any, TypeVar

from pydantic import BaseModel, Field, ValidationError

from chatreport.errors import BadInput, ChatReportError, Denied, Outage
from chatreport.labels import Label, visible_to
from chatreport.runtime.pool import Pool
from chatreport.runtime.providers import PROVIDERS, ModelSettings, Provider, client

Reply = TypeVar("Reply", bound=BaseModel)
Trust = Callable[[str, str | None], Label]  # from a model's name and address to the most that it may be sent
REASKS = 2
LONGEST_WAIT = 600  # seconds of Retry-After


class Unusable(ChatReportError):
    """The model answered, but not in the shape asked for, even after the re-asks."""


class Text(BaseModel):
    """Ask for this to get the reply as it stands. Code, for one, suffers inside a JSON string."""

    text: str


def tokens(text: str) -> int:
    """A high estimate, with no tokenizer to download: figures and Chinese take more tokens than plain English."""
    return len(text.encode()) // 3 + 1


def at_most(count: int) -> Any:
    """Marks a list in a reply. A server that enforces the schema stops a small model's endless list there."""
    return Field(json_schema_extra={"maxItems": count})


class Meter:
    """What all of a run's models share: the record of calls, and the token budget."""

    def __init__(self, pool: Pool, budget: int) -> None:
        self.pool, self._budget, self._reserved, self._lock = pool, budget, 0, threading.Lock()

    @contextmanager
    def reserve(self, amount: int) -> Iterator[None]:
        with self._lock:
            usage = self.pool.usage()
            spent = usage["input_tokens"] + usage["output_tokens"]
            if spent + self._reserved + amount > self._budget:
                raise ChatReportError(
                    f"The budget of {self._budget:,} tokens would be exceeded: {spent:,} are spent. "
                    "Raise it with --budget, or `budget` under [model]; the same command then resumes."
                )
            self._reserved += amount
        try:
            yield
        finally:
            with self._lock:
                self._reserved -= amount


def one_of(choices: Iterable[str]) -> Any:
    """Marks a string in a reply. A server that enforces the schema allows no other; our own reading still forgives."""
    return Field(json_schema_extra={"enum": list(choices)})


@dataclass
class _Gate:
    slots: threading.BoundedSemaphore
    not_before: float = 0  # the end of a Retry-After


# One for each model in the process, so that a batch of reports keeps to one limit.
_gates: dict[tuple[str, str | None, int], _Gate] = {}


class Model:
    def __init__(self, name: str, settings: ModelSettings, meter: Meter, trust: Trust) -> None:
        vendor, _, self._model = name.partition(":")
        if not self._model:
            raise BadInput(f"Name the model as PROVIDER:NAME, such as ollama:qwen3:8b, not {name!r}.")
        known = PROVIDERS.get(vendor, Provider(vendor))
        # The address belongs to the main model's provider: a role's model elsewhere must not send its key there.
        url = settings.base_url if (settings.name or name).partition(":")[0] == vendor else None
        if known.key and not os.environ.get(known.key) and not url:
            raise BadInput(f"{name} needs a key: set {known.key}, or give your own server's --base-url.")
        limits = settings.model_dump(include={"context", "max_output", "concurrency", "timeout"}, exclude_none=True)
        provider = replace(known, url=url or known.url, mode=settings.modes.get(vendor, known.mode), **limits)
        self._provider = replace(provider, max_output=min(provider.max_output, provider.context // 4))
        self.name, self.clearance, self._meter = name, trust(name, url), meter
        gate = _Gate(threading.BoundedSemaphore(provider.concurrency))
        self._gate = _gates.setdefault((name, provider.url, provider.concurrency), gate)
        self._clients: dict[type[BaseModel], Any] = {}

    @property
    def room(self) -> int:
        """The tokens that a prompt may take, leaving space for the schema, a re-ask and the reply."""
        return self._provider.context - self._provider.max_output - 600

    def warm(self, schema: type[BaseModel]) -> Any:
        if schema not in self._clients:
            provider = replace(self._provider, mode="prompt") if schema is Text else self._provider
            self._clients[schema] = client(provider, self._model, schema)
        return self._clients[schema]

    def ask(self, system: str, prompt: str, schema: type[Reply], label: Label = "public") -> Reply:
        if label not in visible_to(self.clearance):
            raise Denied(f"The policy does not name {self.name} for {label} text.")
        if tokens(system + prompt) > self.room:
            raise Unusable(f"the prompt does not fit the context of {self._provider.context:,} tokens")
        if self._provider.mode != "json_schema" and schema is not Text:
            system += f"\nReply with one JSON object that fits this schema: {json.dumps(schema.model_json_schema())}"
        key = hashlib.sha256(
            repr((self.name, self._provider.url, schema.__name__, system, prompt)).encode()
        ).hexdigest()
        if saved := self._meter.pool.reply(key):
            return schema.model_validate_json(saved)
        complaint = ""
        for _ in range(1 + REASKS):
            with self._gate.slots, self._meter.reserve(tokens(system + prompt) + min(self._provider.max_output, 1_000)):
                text, used = self._call(schema, system, prompt + complaint)
                try:
                    reply = _parse(text, schema)
                except ValidationError as error:
                    self._meter.pool.record_call(key, None, label, used)
                    first = error.errors()[0]
                    fault = f"{'.'.join(map(str, first['loc']))} {first['msg']}".strip()
                    complaint = f"\n\nYour last reply was unusable: {fault}. Reply with the JSON object alone, briefly."
                else:
                    self._meter.pool.record_call(key, reply.model_dump_json(), label, used)
                    return reply
        raise Unusable(f"{self.name} gave no usable JSON in {1 + REASKS} tries ({fault})")

    def _call(self, schema: type[BaseModel], system: str, prompt: str) -> tuple[str, tuple[int, int]]:
        chat = self.warm(schema)
        while (wait := self._gate.not_before - time.monotonic()) > 0:
            time.sleep(wait)
        try:
            message = chat.invoke([("system", system), ("human", prompt)])
        except Exception as error:  # each provider's client has its own family of errors
            raise self._explain(error) from None
        text, usage = str(message.text), message.usage_metadata or {}
        return text, (usage.get("input_tokens") or tokens(system + prompt), usage.get("output_tokens") or tokens(text))

    def _explain(self, error: Exception) -> ChatReportError:
        """Never quotes the server, whose words may echo the prompt or the key into a log."""
        address = re.sub(r"(?<=//).*@|\?.*", "", self._provider.url or "")
        who = f"{self.name} at {address}" if address else self.name
        status = getattr(error, "status_code", None)
        if status is None or status < 400:
            if "timeout" in type(error).__name__.lower():
                return Outage(f"{who} did not answer within {self._provider.timeout:g} s.")
            return Outage(f"{who} could not be reached, or its answer was not a chat reply ({type(error).__name__}).")
        if getattr(error, "code", None) == "insufficient_quota" or status == 402:
            return BadInput(f"{who} says that the account's credit is spent.")
        if status in (408, 409, 429) or status >= 500:
            wait = _seconds(getattr(getattr(error, "response", None), "headers", {}).get("retry-after", ""))
            if wait > LONGEST_WAIT:
                return ChatReportError(
                    f"{who} asks us to wait {wait / 60:,.0f} minutes. The same command then resumes."
                )
            self._gate.not_before = max(self._gate.not_before, time.monotonic() + wait)
            return Outage(f"{who} is {'limiting our rate' if status == 429 else 'failing'} (HTTP {status}).", wait)
        if status in (401, 403):
            return BadInput(f"{who} refused the key (HTTP {status}). Check {self._provider.key or 'its access'}.")
        if status == 404:
            return BadInput(f"{who} does not know that model (HTTP 404). Check its name and the base URL.")
        return BadInput(
            f"{who} refused the request (HTTP {status}). Under [model], set `context` to the model's own, or "
            f"`modes` to another way of asking for JSON than {self._provider.mode}."
        )


def _seconds(retry_after: str) -> float:
    """The header holds either seconds or a date."""
    if re.fullmatch(r"\d+(\.\d+)?", retry_after):
        return float(retry_after)
    day = parsedate_tz(retry_after)
    return max(0, mktime_tz(day) - time.time()) if day else 0


def _parse(text: str, schema: type[Reply]) -> Reply:
    """What follows any thoughts. Taking the outermost braces of that also sheds code fences and chatter."""
    answer = text.rpartition("</think>")[2].partition("<think>")[0]
    if schema is Text:
        return schema.model_validate({"text": answer})
    return schema.model_validate_json(answer[answer.find("{") : answer.rfind("}") + 1])


def connect(name: str, base_url: str | None = None, clearance: Label = "public", budget: int | None = None) -> Model:
    """A model for use outside a run, with a budget of its own."""
    settings = ModelSettings.load(name=name, base_url=base_url, budget=budget)
    return Model(name, settings, Meter(Pool(), settings.budget), lambda *_: clearance)
