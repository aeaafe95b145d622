"""A server process on loopback, and what Linux says that it has used."""

import asyncio
import ctypes
import os
import re
import resource
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.load.http import LOOPBACK, Browser

_PATIENCE_SECONDS = 30


class Server:
    """`command` is given a free port as its last argument. `async with` starts and stops it."""

    def __init__(
        self, command: Sequence[str | Path], ready_path: str, env: Mapping[str, str]
    ) -> None:
        with socket.create_server((LOOPBACK, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self._command = [*command, str(self.port)]
        self._ready_path = ready_path
        self._env = env

    async def __aenter__(self) -> "Server":
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.stop()

    async def start(self) -> None:
        """Returns once the server answers."""
        self._process = subprocess.Popen(self._command, env=self._env, stdout=subprocess.DEVNULL)
        try:
            async with asyncio.timeout(_PATIENCE_SECONDS):
                while not await self._answers():
                    await asyncio.sleep(0.01)
        except BaseException:
            self._process.kill()
            raise

    async def stop(self) -> None:
        self._process.terminate()
        try:
            await asyncio.to_thread(self._process.wait, _PATIENCE_SECONDS)
        finally:
            self._process.kill()

    def cpu_seconds(self) -> float:
        """Of all its threads, in the kernel too."""
        clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(self._process.pid, ctypes.byref(clock)):
            raise RuntimeError("The server has stopped.")
        return time.clock_gettime(clock.value)

    def megabytes(self) -> float:
        return self._memory("VmRSS")

    def peak_megabytes(self) -> float:
        return self._memory("VmHWM")

    def _memory(self, field: str) -> float:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        (kibibytes,) = re.findall(rf"{field}:\s*(\d+)", status)
        return int(kibibytes) * 1024 / 1e6

    async def _answers(self) -> bool:
        if self._process.poll() is not None:
            raise RuntimeError("The server stopped before it was ready.")
        with suppress(ConnectionError), closing(Browser(self.port)) as browser:
            await browser.call(self._ready_path)
            return True
        return False


def chicago_on(data: Path | str) -> Server:
    """`chicago serve`, with its defaults. This process may then open a socket for every phone."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    options = ("--no-browser", "--data", str(data), "--host", LOOPBACK, "--port")
    env = {name: value for name, value in os.environ.items() if not name.startswith("CHICAGO_")}
    return Server([sys.executable, "-m", "chicago_dice", "serve", *options], "/api/health", env)


def data_folder() -> TemporaryDirectory[str]:
    """On the project's disk, since /tmp is often in memory, where saving costs nothing."""
    build = Path(__file__).parents[2] / "build"
    build.mkdir(exist_ok=True)
    return TemporaryDirectory(dir=build)


@asynccontextmanager
async def fresh_chicago() -> AsyncIterator[Server]:
    with data_folder() as folder:
        async with chicago_on(Path(folder, "games.db")) as server:
            yield server
