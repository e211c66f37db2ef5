"""A static host on loopback for the tests and the benchmark: it gzips, counts and can misbehave."""

import gzip
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Literal, Self
from urllib.parse import urlsplit

Fault = Literal["missing", "cut", "garbled"] | None

_COMPRESSED = (".html", ".js", ".mjs", ".css", ".json", ".svg", ".wasm", ".webmanifest")
_gzipped = lru_cache(maxsize=64)(lambda body: gzip.compress(body, 6))


class Host(ThreadingHTTPServer):
    """Serves `folder` under `prefix`. It forbids HTTP caching, so every saving is the app's own."""

    def __init__(self, folder: Path, prefix: str = "/") -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"
        self.sent: list[tuple[str, int]] = []
        self.fault: Callable[[str], Fault] = lambda _name: None
        self.binary_type: str | None = None

    def __enter__(self) -> Self:
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        host, path = self.server, urlsplit(self.path).path
        name = path.removeprefix(host.prefix) or "index.html"
        file, fault = host.folder / name, host.fault(name)
        inside = path.startswith(host.prefix) and ".." not in name and not name.startswith("/")
        if fault == "missing" or not inside or not file.is_file():
            self.send_error(404)
            return
        body = file.read_bytes()[:: -1 if fault == "garbled" else 1]
        kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
        self.send_response(200)
        self.send_header("Content-Type", (name.endswith(".bin") and host.binary_type) or kind)
        self.send_header("Cache-Control", "no-store")
        if name.endswith(_COMPRESSED):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        host.sent.append((name, len(body)))
        with suppress(ConnectionError):
            self.end_headers()
            self.wfile.write(body[: len(body) // 2] if fault == "cut" else body)

    def log_message(self, *_: object, **__: object) -> None:
        pass
