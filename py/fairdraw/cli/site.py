"""The built web app that ships inside the package: copied out, or served on loopback."""

import shutil
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from fairdraw.errors import InputError

LOOPBACK, USUAL_PORT = "127.0.0.1", 8000


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object, **__: object) -> None:
        pass


def packaged_site() -> Path:
    """Return the folder of the built site that is installed with the package."""
    site = Path(__file__).parents[1] / "_site"
    if not site.is_dir():
        raise InputError("This copy has no built site. In a clone, run: python3 build.py serve")
    return site


def write_site(folder: Path) -> None:
    """Copy the built site into a folder."""
    shutil.copytree(packaged_site(), folder, dirs_exist_ok=True)
    print(f"Wrote the site to {folder}")


def serve(site: Path, port: int | None = None) -> None:
    """Serve a folder on this computer until the user stops it."""
    if port is not None and not 0 <= port < 2**16:
        raise InputError(f"There is no port {port}.", "port")
    listen = partial(
        ThreadingHTTPServer, RequestHandlerClass=partial(_QuietHandler, directory=site)
    )
    try:
        server = listen((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError:
        if port is not None:
            raise
        server = listen((LOOPBACK, 0))
    with server, suppress(KeyboardInterrupt):
        print(
            f"Fairdraw is at http://{LOOPBACK}:{server.server_port}/ (Ctrl+C stops it)", flush=True
        )
        server.serve_forever()
