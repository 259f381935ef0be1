"""Runs llama.cpp in a child process.

Loading a model holds Python's global lock for seconds, so a thread would freeze the terminal. A child also keeps
llama.cpp's output and crashes to itself, and it ends with its parent, even a killed one.
"""

import json
import os
import secrets
import subprocess
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import httpx2

from ..errors import ServiceError
from .endpoint import Rejected, SharedClient, error_text

CONTEXT_TOKENS = 4096
MOST_THREADS = 8  # beyond this, memory is the bottleneck
TUNING = {
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",  # huge pages: fewer page faults while the weights load
    "GOMP_SPINCOUNT": "3000",  # by default, waiting threads spin for so long that a busy machine crawls
}


class Engine:
    """Making one starts the load. Reading `url` waits for it."""

    def __init__(self, model: Path, prefixes: Path) -> None:
        self.key = secrets.token_urlsafe()
        self._model = model
        self._process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("llama.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=TUNING | dict(os.environ),
            start_new_session=True,  # the first Ctrl-C lets the current turn finish
            bufsize=0,
        )
        options = {"model": str(model), "prefixes": str(prefixes), "key": self.key}
        assert self._process.stdin
        with suppress(BrokenPipeError):  # `url` reports it
            line = json.dumps(options | {"context": CONTEXT_TOKENS, "threads": _threads()})
            self._process.stdin.write(f"{line}\n".encode())
        # No proxy may see these requests.
        self.client = SharedClient(headers={"Authorization": f"Bearer {self.key}"}, trust_env=False)

    @cached_property
    def url(self) -> str:
        assert self._process.stdout
        for line in self._process.stdout:
            if line.startswith(b"http://"):
                return line.decode().strip()
        raise ServiceError(
            f"The embedded model did not load from {self._model}. If that is not a whole GGUF file, delete or "
            "replace it; otherwise check that 3 GB of memory are free."
        )

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def post(self, path: str, body: dict[str, Any], seconds: float | None) -> bytes:
        try:
            response = self.client.post(self.url + path, json=body, timeout=seconds)
        except httpx2.TimeoutException:
            raise ServiceError("The embedded model ran out of time. Raise --max-seconds.") from None
        except httpx2.RequestError:
            raise ServiceError("The embedded model stopped. Check that 3 GB of memory are free.") from None
        if not response.is_success:
            raise Rejected(f"The embedded model rejected the request: {error_text(response.content)}")
        return response.content

    def close(self) -> None:
        self._process.kill()
        self._process.communicate()
        self.client.close()


def _threads() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    # Half of a larger machine's cores are usually hyperthreads or efficiency cores, which hold the others back.
    return cores if cores <= 4 else min(max(cores // 2, 4), MOST_THREADS)
