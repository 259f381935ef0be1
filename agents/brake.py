"""What stops runs from outside: Ctrl-C, and the money that a whole batch has spent."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class Brake:
    """A batch shares one between its questions. Each looks at it before its next turn."""

    def __init__(self) -> None:
        self.pulled = False
        self.spent = 0.0  # US dollars
        self._lock = threading.Lock()

    def spend(self, cost: float) -> None:
        with self._lock:
            self.spent += cost

    @contextmanager
    def on_ctrl_c(self, notify: Callable[[], None] = lambda: None) -> Iterator[None]:
        """The first Ctrl-C pulls the brake, and the second raises KeyboardInterrupt."""

        def handle(*_: object) -> None:
            if self.pulled:
                raise KeyboardInterrupt
            self.pulled = True
            notify()

        with handling_ctrl_c(handle):
            yield


@contextmanager
def handling_ctrl_c(handler: Callable[..., Any]) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():  # only that one receives signals
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
