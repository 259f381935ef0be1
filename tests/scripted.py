"""A real OpenAI-compatible server on loopback, whose replies a test writes.

    with ScriptedServer(planner=["a plan"], executor=[call("query_sales", metrics=["revenue"])]) as server:
        Assistant(**server.settings).ask("...")

A script is a list of replies, whose last one repeats, or a function from a Request to a reply. Each agent can have its
own; the first argument serves the others. A reply is text, a call(), a list of calls, a Say or a Fault.
"""

import json
import re
import threading
import uuid
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from service_rules import refusals

KEY = "sk-scripted-0123456789abcdef"
AZURE_VERSION = "2024-10-21"


@dataclass
class Request:
    agent: str  # empty for AutoGen's own speaker selection
    model: str
    body: dict

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def text(self):
        return "\n".join(message.get("content") or "" for message in self.messages)

    @property
    def tools(self):
        return [tool["function"]["name"] for tool in self.body.get("tools", [])]


@dataclass
class Say:
    """A reply in full. `tokens` is (prompt, completion); the default is a token for four characters."""

    content: str | None = None
    calls: list = field(default_factory=list)
    finish_reason: str | None = None
    tokens: tuple | None = None


@dataclass
class Fault:
    """A raw HTTP response, sent after `delay` seconds. With `trickle`, blank lines are sent until then."""

    status: int = 500
    body: str = '{"error": {"message": "The server had an error."}}'
    headers: dict = field(default_factory=dict)
    delay: float = 0
    trickle: bool = False


HANG = Fault(delay=3600)


def call(name, raw=..., /, **arguments):
    """A function call. `raw` is sent in place of the arguments exactly as given, so it can be broken."""
    return {"name": name, "arguments": json.dumps(arguments, ensure_ascii=False) if raw is ... else raw}


def error(status, message, **headers):
    return Fault(status, json.dumps({"error": {"message": message}}), headers)


class ScriptedServer(ThreadingHTTPServer):
    """`service` is openai, azure or deepseek. `requests` holds those served, and `refused` why others were not."""

    request_queue_size = 128

    def __init__(self, script=None, *, service="openai", model="gpt-4o", delay=0, record=True, **scripts):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.scripts = {None: script, **scripts}
        self.service, self.model, self.delay, self.record = service, model, delay, record
        self.url = f"http://127.0.0.1:{self.server_port}" + ("" if service == "azure" else "/v1")
        self.requests, self.refused = [], []
        self.closing = threading.Event()
        self._turns = Counter()
        self._lock = threading.Lock()

    @property
    def settings(self):
        azure = {"api_version": AZURE_VERSION} if self.service == "azure" else {}
        return {"model": self.model, "base_url": self.url, "api_key": KEY, **azure}

    @property
    def environment(self):
        names = {"model": "ASKSALES_MODEL"}
        return {names.get(name, f"OPENAI_{name.upper()}"): value for name, value in self.settings.items()}

    def asked(self, agent):
        return [request for request in self.requests if request.agent == agent]

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def respond(self, path, headers, body):
        if self.service == "azure":
            route = re.fullmatch(r"/openai/deployments/([^/]+)/chat/completions\?api-version=.+", path)
            model, authorised = route and route[1], headers["api-key"] == KEY
        else:
            model = path == "/v1/chat/completions" and body.get("model")
            authorised = headers["Authorization"] == f"Bearer {KEY}"
        if not model:
            return error(404, "Resource not found")
        if not authorised:
            return error(401, f"Incorrect API key provided: {headers['Authorization'] or headers['api-key']}")
        if refusal := next(refusals(self.service, model, body), None):
            self.refused.append(refusal)
            return error(400, refusal)
        request = Request(headers["X-Agent"] or "", model, body)
        reply = self._next_reply(request)
        return reply if isinstance(reply, Fault) else Fault(200, self._completion(request, reply), delay=self.delay)

    def _next_reply(self, request):
        owner = request.agent if request.agent in self.scripts else None
        script = self.scripts[owner]
        with self._lock:
            turn = self._turns[owner]
            self._turns[owner] += 1
            if self.record:
                self.requests.append(request)
        if not script:
            return error(400, f"The test has no script for '{request.agent}'")
        reply = script if callable(script) else script[min(turn, len(script) - 1)]
        return reply(request) if callable(reply) else reply

    def _completion(self, request, reply):
        if isinstance(reply, str):
            reply = Say(reply)
        elif not isinstance(reply, Say):
            reply = Say(calls=reply if isinstance(reply, list) else [reply])
        message = {"role": "assistant", "content": reply.content}
        if reply.calls:
            message["tool_calls"] = [
                {"id": f"call_{uuid.uuid4().hex[:12]}", "type": "function", "function": each} for each in reply.calls
            ]
        if self.service == "deepseek":
            message["reasoning_content"] = "Let me think."
        sent, written = reply.tokens or (_tokens([request.messages, request.body.get("tools")]), _tokens(message))
        finish_reason = reply.finish_reason or ("tool_calls" if reply.calls else "stop")
        return json.dumps(
            {
                "id": "chatcmpl-scripted",
                "object": "chat.completion",
                "created": 0,
                "model": request.model,
                "choices": [{"index": 0, "message": message, "finish_reason": finish_reason}],
                "usage": {"prompt_tokens": sent, "completion_tokens": written, "total_tokens": sent + written},
            }
        )


def _tokens(value):
    return len(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()) // 4


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # the client timed out or was killed
            super().handle()

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        raw = self.rfile.read(length)
        if len(raw) < length or self.server.closing.is_set():
            raise ConnectionError
        response = self.server.respond(self.path, self.headers, json.loads(raw))
        blank_lines = int(response.delay / 0.05) if response.trickle else 0
        if not blank_lines:
            self.server.closing.wait(response.delay)
        body = response.body.encode()
        self.send_response(response.status)
        headers = {"Content-Type": "application/json", "Content-Length": blank_lines + len(body), **response.headers}
        for name, value in headers.items():
            self.send_header(name, str(value))
        self.end_headers()
        for _ in range(blank_lines):
            self.wfile.write(b"\n")
            self.server.closing.wait(0.05)
        self.wfile.write(body)

    def log_message(self, *_):
        """Keeps the tests' output clean."""
