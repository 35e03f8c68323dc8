"""A scripted model on loopback. It is also the host's proxy, and as that it refuses everything."""

import json
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import wires


class Model(ThreadingHTTPServer):
    """Makes each of `calls` in turn, then ends the turn, and keeps what it was sent."""

    def __init__(self, calls):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.requests = []  # the first is before any call, and each other brings a call's result
        self._calls = iter(calls)

    def reply(self, request):
        """Returns the next call, if any, and its id. A request with no tools is an aside, as for a title."""
        if not request.get("tools"):
            return None, "aside"
        self.requests.append(request)
        return next(self._calls, None), f"call_{len(self.requests)}"


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        wire = wires.BY_PATH.get(self.path.partition("?")[0])
        if not wire:
            self._refuse()
            return
        data = wires.streamed(wire(*self.server.reply(json.loads(body))))
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "text/event-stream")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def _refuse(self):
        self.send_error(HTTPStatus.FORBIDDEN)

    do_CONNECT = do_GET = do_HEAD = _refuse

    def log_message(self, *_):
        pass


@contextmanager
def scripted_model(calls):
    """Serves a model for as long as the block runs."""
    with Model(calls) as model:
        Thread(target=model.serve_forever, daemon=True).start()
        try:
            yield model
        finally:
            model.shutdown()
