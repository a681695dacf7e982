"""A loopback model that answers after 0.5 s plus output tokens / 50, at the length asked, for us and for the peer.

A token is four characters, and a reply's JSON schema counts as prompt. Embeddings take no time.
"""

import json
import random
import re
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

import numpy as np

DELAY, TOKENS_A_SECOND = 0.5, 50
FAULTY, FAULT = 5, "Revenue was $987.6bn."  # one first draft in five has this in it
SUBJECTS = ["customers", "suppliers", "management", "investors", "regulators", "distributors", "engineers", "lenders"]
VERBS = ["watch", "weigh", "debate", "question", "examine", "consider", "revisit", "discuss"]
OBJECTS = [
    "the product roadmap",
    "the supply chain",
    "the order book",
    "this position",
    "the next cycle",
    "the contract terms",
]
TIMES = ["for some time", "in the coming months", "before they commit", "as the plan unfolds", "with some care"]


@dataclass
class Tally:
    calls: int = 0
    prompt_tokens: int = 0
    output_tokens: int = 0


def filled(text: str, words: int, seed: str = "") -> str:
    """`text`, with opinions added until it has about that many words."""
    pick, said = random.Random(seed + text).choice, [text]
    while len(" ".join(said).split()) < words - 5:
        said = list(
            dict.fromkeys([*said, f"We think {pick(SUBJECTS)} will {pick(VERBS)} {pick(OBJECTS)} {pick(TIMES)}."])
        )
    return " ".join(said).strip()


def paragraph(finding: str, words: int = 0) -> dict[str, str]:
    claim, _, proof = finding.partition(". ")
    fault = f" {FAULT}" if words and zlib.crc32(claim.encode()) % FAULTY == 0 else ""
    return {"claim": claim, "text": filled(proof.replace(FAULT, "").strip() + fault, words)}


def for_us(schema: str, prompt: str) -> object:
    findings = re.findall(r"^- (.*)", prompt.partition("Findings:\n")[2].partition("\n\n")[0], re.M)
    words = int(asked[1]) if (asked := re.search(r"`text` of about (\d+) words", prompt)) else 0
    if schema == "Plan":
        groups = [re.findall(r"^- (\w+):", part, re.M) for part in re.split(r"\n(?!- )", prompt.partition("\n\n")[0])]
        sections = [
            {"heading": "Where the case rests", "findings": ids, "angle": filled("", 15)} for ids in groups if ids
        ]
        return {"thesis": filled("", 30), "sections": sections[:3], "changes": []}
    if schema == "Section":
        return {"paragraphs": [paragraph(text, words) for text in findings[:4]], "question": "", "exhibits": []}
    if schema == "FrontPage":
        return {"title": "What the case rests on, and what would change it", **for_us("Section", prompt)}  # type: ignore[dict-item]
    if schema == "Revision":
        return {"paragraphs": [paragraph(text) for text in re.findall(r"^> (.*)", prompt, re.M)]}
    return {"send_back": []} if schema == "Critique" else {"errors": [], "bindings": []}


def for_the_peer(prompt: str) -> object:
    topics = ["revenue growth by segment", "gross margin and operating expenses", "cash flow, outlook and risks"]
    if "agent_role_prompt" in prompt:
        return {"server": "Finance Agent", "agent_role_prompt": filled("You are a financial analyst.", 35)}
    if "search queries to research" in prompt:
        return topics
    if "Construct a list of subtopics" in prompt:
        return {"subtopics": [{"task": topic} for topic in topics]}
    if "draft section title headers" in prompt:
        return "\n".join(f"### {topic}" for topic in topics)
    asked = re.search(r"minimum length of (\d+) words", prompt)
    return "## Findings\n\n" + filled("", int(asked[1]) if asked else 200, seed=prompt)


def embedding(text: str | list[int]) -> list[float]:
    """A bag of words with a part in common, as a real model gives to texts about one company."""
    terms = [zlib.crc32(word.encode()) for word in text.lower().split()] if isinstance(text, str) else text
    counts = np.bincount(np.array(terms, dtype=int) % 255, minlength=255)
    return [0.55, *(0.835 * counts / (np.linalg.norm(counts) or 1)).round(3).tolist()]


class Handler(BaseHTTPRequestHandler):
    server: Any

    def do_GET(self) -> None:
        self.send([])  # the peer's web search, which it calls even for local files

    def do_POST(self) -> None:
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if "input" in body:
            data = [{"index": index, "embedding": embedding(text)} for index, text in enumerate(body["input"])]
            return self.send({"data": data, "model": "m", "usage": {"prompt_tokens": 0, "total_tokens": 0}})
        prompt, shape = "\n".join(each["content"] for each in body["messages"]), body.get("response_format")
        reply = for_us(shape["json_schema"]["name"], body["messages"][-1]["content"]) if shape else for_the_peer(prompt)
        text = reply if isinstance(reply, str) else json.dumps(reply, ensure_ascii=False)
        read, written = len(prompt + (json.dumps(shape) if shape else "")) // 4, len(text) // 4
        with self.server.lock:
            tally = self.server.tally
            tally.calls, tally.prompt_tokens = tally.calls + 1, tally.prompt_tokens + read
            tally.output_tokens += written
        time.sleep(DELAY + written / TOKENS_A_SECOND)
        message = {"role": "assistant", "content": text}
        choice = {"index": 0, "delta" if body.get("stream") else "message": message, "finish_reason": "stop"}
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        return self.send({"id": "1", "model": "m", "choices": [choice], "usage": usage}, bool(body.get("stream")))

    def send(self, content: object, stream: bool = False) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if stream else "application/json")
        self.end_headers()
        text = json.dumps(content)
        self.wfile.write((f"data: {text}\n\ndata: [DONE]\n\n" if stream else text).encode())

    def log_message(self, *_: object) -> None:
        pass


class Endpoint(ThreadingHTTPServer):
    request_queue_size = 128
    lock, tally = threading.Lock(), Tally()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.server_port}/v1"


@contextmanager
def endpoint() -> Iterator[Endpoint]:
    with Endpoint(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
