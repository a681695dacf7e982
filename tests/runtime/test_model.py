import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel

from chatreport.errors import BadInput, ChatReportError, Denied, Outage
from chatreport.runtime import Pool
from chatreport.runtime.model import Meter, Model, Unusable
from chatreport.runtime.providers import ModelSettings
from tests.scripted import Failure, scripted


class Count(BaseModel):
    apples: int


def model(url, name="openai:m", pool=None, **given):
    settings = ModelSettings(name=name, base_url=url, **given)
    return Model(name, settings, Meter(pool or Pool(), settings.budget), lambda *_: "public")


@pytest.mark.parametrize(
    ("provider", "asks_by"),
    [
        ("openai", lambda body: body["response_format"]["json_schema"]["strict"] and not body.get("stream")),
        ("deepseek", lambda body: body["response_format"] == {"type": "json_object"} and "JSON" in str(body)),
        ("qwen", lambda body: body["response_format"] == {"type": "json_object"} and body["max_tokens"]),
        ("anthropic", lambda body: "apples" in str(body["system"])),
        ("ollama", lambda body: "apples" in body["format"]["properties"] and body["options"]["num_ctx"] == 8192),
    ],
)
def test_each_provider_is_asked_in_its_own_way(provider, asks_by):
    pool = Pool()
    with scripted(lambda call: {"apples": 3}) as server:
        assert model(server.url, f"{provider}:m", pool).ask("Count.", "How many?", Count) == Count(apples=3)
    assert asks_by(server.calls[0].body)
    assert pool.usage() == {"calls": 1, "input_tokens": 100, "output_tokens": 20}


@pytest.mark.parametrize(
    "reply", ['<think>{"apples": 9}?</think>{"apples": 3}', '```json\n{"apples": 3}\n```', 'Sure! {"apples": 3} Bye.']
)
def test_thoughts_fences_and_chatter_are_shed(reply):
    with scripted(lambda call: reply) as server:
        assert model(server.url).ask("", "?", Count).apples == 3


@pytest.mark.parametrize("reply", ['{"apples": 12', '<think>{"apples": 9}', "", '{"pears": 1}'])
def test_an_unusable_reply_is_asked_for_twice_more_with_the_reason(reply):
    with scripted(lambda call: reply) as server, pytest.raises(Unusable, match="3 tries"):
        model(server.url).ask("", "?", Count)
    assert ["was unusable" in call.prompt for call in server.calls] == [False, True, True]


@pytest.mark.parametrize(
    ("status", "kind", "words"),
    [(429, Outage, "rate"), (503, Outage, "failing"), (401, BadInput, "key"), (404, BadInput, "not know that model")],
)
def test_a_failure_is_named_and_not_retried_by_the_client(status, kind, words):
    with (
        scripted(lambda call: Failure(status, {"Retry-After": "7"})) as server,
        pytest.raises(kind, match=words) as error,
    ):
        model(server.url).ask("", "?", Count)
    assert len(server.calls) == 1
    assert getattr(error.value, "retry_after", 7) == 7


@pytest.mark.parametrize("provider", ["openai", "ollama", "anthropic"])
def test_silence_times_out(provider):
    with scripted(lambda call: time.sleep(1.5) or "") as server, pytest.raises(Outage, match=r"within 0\.2 s"):
        model(server.url, f"{provider}:m", timeout=0.2).ask("", "?", Count)


def test_a_finished_call_is_not_paid_for_again():
    pool = Pool()
    with scripted(lambda call: {"apples": 3}) as server:
        for name, prompt in [("openai:m", "?"), ("openai:m", "?"), ("openai:m", "!"), ("openai:other", "?")]:
            model(server.url, name, pool).ask("", prompt, Count)
    assert len(server.calls) == 3


def test_the_budget_stops_a_call_before_it_is_made():
    with scripted(lambda call: {"apples": 3}) as server, pytest.raises(ChatReportError, match="budget of 1,200"):
        chat = model(server.url, budget=1200)
        for prompt in "abcdef":
            chat.ask("", prompt, Count)
    assert len(server.calls) == 2


def test_no_more_calls_run_at_once_than_the_cap():
    pair, lock, live, peaks = threading.Barrier(2, timeout=20), threading.Lock(), set(), []

    def script(call):
        with lock:
            live.add(call.prompt)
            peaks.append(len(live))
        pair.wait()
        time.sleep(0.05)
        live.remove(call.prompt)
        return {"apples": 1}

    with scripted(script) as server, ThreadPoolExecutor(6) as threads:
        chat = model(server.url, concurrency=2)
        list(threads.map(lambda prompt: chat.ask("", prompt, Count), "abcdef"))
    assert max(peaks) == 2


def test_nothing_is_sent_that_is_confidential_or_would_be_cut():
    with scripted(lambda call: {"apples": 3}) as server:
        with pytest.raises(Denied):
            model(server.url).ask("", "secret", Count, "internal")
        with pytest.raises(Unusable, match="context"):
            model(server.url, context=2000).ask("", "word " * 2000, Count)
    assert server.calls == []


def test_a_missing_key_or_provider_is_named(monkeypatch):
    monkeypatch.delenv("DEEPSEEK_API_KEY", raising=False)
    with pytest.raises(BadInput, match="DEEPSEEK_API_KEY"):
        model(None, "deepseek:chat")
    with pytest.raises(BadInput, match="PROVIDER:NAME"):
        model(None, "gpt")
    with pytest.raises(BadInput, match="provider nonesuch"):
        model(None, "nonesuch:m").ask("", "?", Count)
