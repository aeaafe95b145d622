"""A web host that only hands out files, as GitHub Pages does."""

import gzip
import re
import threading
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/games/chicago/"

_gzipped = cache(partial(gzip.compress, compresslevel=6))


class StaticHost:
    """Serves `folder` under a sub-path, gzipping text. `sent` has the bytes of each answer.

    The connection is cut in the middle of any file whose path matches `cut`, which `cuts` lists.
    A `pretty` host takes `.html` off addresses, and gives a folder's page without its slash.
    """

    def __init__(self, folder):
        self.folder = Path(folder)
        self.sent, self.cuts = [], []
        self.cut = None
        self.pretty = False
        self.port = 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}{SUB_PATH}"

    def start(self):
        host = self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.partition("?")[0]
                if host.pretty and path.endswith(".html"):
                    self.redirect(re.sub(r"(index)?\.html", "", self.path))
                    return
                if host.pretty and f"{path}/" == SUB_PATH:
                    path = SUB_PATH
                file = host.folder / (path.removeprefix(SUB_PATH) or "index.html")
                if host.pretty and not file.exists():
                    file = Path(f"{file}.html")
                found = path.startswith(SUB_PATH) and file.is_file()
                file = file if found else host.folder / "404.html"
                body = file.read_bytes() if file.exists() else b""
                self.send_response(200 if found else 404)
                self.send_header("Content-Type", self.guess_type(file))
                if file.suffix in (".html", ".js", ".css", ".svg", ".json", ".mjs", ".wasm"):
                    body = _gzipped(body)
                    self.send_header("Content-Encoding", "gzip")
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                if host.cut and re.search(host.cut, path):
                    body = body[: len(body) // 2]
                    host.cuts.append(path)
                self.wfile.write(body)
                host.sent.append((path, len(body)))

            def redirect(self, address):
                self.send_response(308)
                self.send_header("Location", address)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
