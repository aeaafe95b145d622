"""Runs the site on uvicorn."""

import gc
import signal
import socket
import sys
from contextlib import suppress

import uvicorn

from chicago_dice import limits
from chicago_dice.runners.threads import on_threads
from chicago_dice.store.log import Log
from chicago_dice.web.server.http_protocol import GRACE_SECONDS, Connection
from chicago_dice.web.server.ports import BACKLOG
from chicago_dice.web.server.site import build_site
from chicago_dice.web.server.windows_loop import LOOP
from chicago_dice.web.server.wire import Wire
from chicago_dice.web.settings import Settings

_OPEN_FILES = (65_536, 10_240)
# A full collection stops a hall of 10,000 for more than a second, and by default comes often.
# With these thresholds it comes only once 2.4 million more objects have been made than freed.
# Filling such a hall makes about 1.7 million.
_COLLECT_AFTER = (50_000, 2, 15)
# A commit lets go of the interpreter at every statement. By default a busy event loop may then
# keep it for 5 ms each time, while all the tables wait for the one writer.
_SWITCH_SECONDS = 0.0002


def run(log: Log, settings: Settings, listener: socket.socket) -> None:
    """Serves until Ctrl-C or SIGTERM, and then finishes what it has begun."""
    _allow_many_sockets()
    config = uvicorn.Config(
        build_site(log, on_threads(log.writers), settings),
        log_level="error",
        access_log=False,
        server_header=False,
        proxy_headers=bool(settings.trusted_proxies),
        forwarded_allow_ips=settings.trusted_proxies or [],
        backlog=BACKLOG,
        timeout_keep_alive=limits.REQUEST_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS + 1,
        loop=LOOP,
        http=Connection,
        ws=Wire,
        ws_max_size=limits.SOCKET_MESSAGE_BYTES,
        # Compressing would be done once a socket, and double the memory and the delay of each.
        ws_per_message_deflate=False,
    )
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    gc.enable()
    sys.setswitchinterval(_SWITCH_SECONDS)
    # uvicorn raises the signal again once it has shut down; both then end this function quietly.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _allow_many_sockets() -> None:
    """Every phone is a socket or two, and a process starts with as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in _OPEN_FILES:
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
                return
