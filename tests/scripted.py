"""A model scripted at the HTTP boundary: a loopback server that speaks OpenAI's, Anthropic's and Ollama's APIs."""

import json
import threading
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@dataclass
class Call:
    path: str
    body: dict
    headers: dict

    @property
    def prompt(self):
        return self.body["messages"][-1]["content"]

    @property
    def schema(self):
        """The name of the reply's type, when it was asked for by JSON schema."""
        return self.body.get("response_format", {}).get("json_schema", {}).get("name")


@dataclass
class Failure:
    status: int
    headers: dict = field(default_factory=dict)


def _envelope(path, text, read):
    message = {"role": "assistant", "content": text}
    if path.endswith("/api/chat"):
        return {"model": "m", "message": message, "done": True, "prompt_eval_count": read, "eval_count": 20}
    if "/v1/messages" in path:
        content, usage = [{"type": "text", "text": text}], {"input_tokens": read, "output_tokens": 20}
        return {"id": "1", "type": "message", "role": "assistant", "model": "m", "content": content, "usage": usage}
    usage = {"prompt_tokens": read, "completion_tokens": 20, "total_tokens": read + 20}
    return {"id": "1", "model": "m", "choices": [{"message": message, "finish_reason": "stop"}], "usage": usage}


@contextmanager
def scripted(script):
    """A server with `.url` and `.calls`. `script(call)` returns text, an object to send as JSON, or a Failure."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            call = Call(self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"]))), dict(self.headers))
            server.calls.append(call)
            reply = script(call)
            if isinstance(reply, Failure):
                status, headers, body = reply.status, reply.headers, {"error": {"message": "scripted"}}
            else:
                status, headers = 200, {}
                body = _envelope(
                    self.path, reply if isinstance(reply, str) else json.dumps(reply), server.prompt_tokens
                )
            with suppress(ConnectionError):  # the client may have timed out
                self.send_response(status)
                for name, value in {"Content-Type": "application/json", **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(body).encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.prompt_tokens = 100  # what it says that each call took
        server.calls, server.url = [], f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
