"""An OpenAI-compatible server on loopback. It answers well, unless a test has given it a fault."""

import json
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

SENTENCES = {
    "Somebody was rather busy.": "entailment",
    "An event took place that day.": "entailment",
    "The teller knows what happened.": "entailment",
    "It all ended in some way.": "entailment",
    "Nothing at all went on.": "contradiction",
    "Snow fell on Thursday.": "neutral",
}


class Response(NamedTuple):
    body: bytes = b""
    status: int = 200
    headers: tuple = ()


def saying(content, **more):
    message = {"role": "assistant", "content": content, **more}
    return Response(json.dumps({"choices": [{"index": 0, "message": message}]}).encode())


def writing(sentences):
    return saying(json.dumps({"sentences": [{"text": text, "label": label} for text, label in sentences]}))


HANG = Response(status=0)  # until the test ends
HANG_UP = Response(status=-1)
RATE_LIMIT = Response(b'{"error": {"message": "slow down"}}', 429, (("Retry-After", "0"),))
REFUSAL = saying(None, refusal="I cannot help with that.")
BROKEN_JSON = saying('{"sentences": [{"text": "Somebody wa')


class FakeChatModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.requests = []  # each its headers and its body
        self.script = []  # the next responses
        self.always = None
        self.verdict = "neutral"  # as a judge
        self.ending = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.ending.set()
        self.shutdown()
        self.server_close()

    @property
    def heard(self):
        return [json.loads(body["messages"][-1]["content"]) for _, body in self.requests]

    @property
    def stories(self):
        return [material["story"] for material in self.heard]

    def respond(self, headers, body):
        self.requests.append((headers, body))
        with suppress(IndexError):
            return self.always or self.script.pop(0)
        if sentences := json.loads(body["messages"][-1]["content"]).get("sentences"):
            return saying(json.dumps({"labels": [self.verdict] * len(sentences)}))
        return writing(SENTENCES.items())


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        found = self.path == "/v1/chat/completions"
        response = self.server.respond(dict(self.headers), request) if found else Response(status=404)
        if response is HANG:
            self.server.ending.wait()
        elif response is not HANG_UP:
            self.send_response(response.status)
            for header in (*response.headers, ("Content-Length", len(response.body))):
                self.send_header(*header)
            with suppress(ConnectionError):  # the client has had enough
                self.end_headers()
                self.wfile.write(response.body)

    def log_message(self, *_):
        pass
