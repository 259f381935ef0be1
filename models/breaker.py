"""A circuit breaker, so that a batch does not wait out a dead server once for every question."""

import threading
import time
from collections.abc import Callable

from ..errors import ServiceError

FAILURES_TO_OPEN = 3
PAUSE_SECONDS = 30


class Breaker:
    """Closed, it admits every call. Open, it admits none. After a pause it is half-open and admits one trial."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._lock = threading.Lock()
        self._failures = 0
        self._next_trial = 0.0
        self._cause = ""

    def admit(self) -> None:
        with self._lock:
            if self._failures < FAILURES_TO_OPEN:
                return
            if self._clock() < self._next_trial:
                raise ServiceError(f"{self._cause} (Not called again after {self._failures} failures in a row.)")
            self._next_trial = self._clock() + PAUSE_SECONDS  # this call is the trial; the others stay out

    def succeeded(self) -> None:
        with self._lock:
            self._failures = 0

    def failed(self, cause: str) -> None:
        with self._lock:
            self._failures += 1
            self._cause = cause
            self._next_trial = self._clock() + PAUSE_SECONDS
