"""Runs the real command in a pseudo-terminal, and times what a person would wait for."""

import time
from collections.abc import Sequence

import pexpect
from harness import megabytes

TABLE = "Under review"  # the line after a table
APPROVED = "Approved"
PROMPT = ">"


class Terminal:
    def __init__(self, command: Sequence[str]) -> None:
        self.peak = 0.0  # megabytes, sampled while waiting
        self._began = time.perf_counter()
        self._child = pexpect.spawn(command[0], list(command[1:]), encoding="utf-8", dimensions=(50, 160))
        self._child.delaybeforesend = None

    def until(self, text: str | None) -> float:
        """Seconds from the start, or from the last line typed, to the text or else to the exit."""
        assert self._child.pid
        deadline = time.monotonic() + 600
        while time.monotonic() < deadline:
            self.peak = max(self.peak, megabytes(self._child.pid))
            found = self._child.expect([pexpect.TIMEOUT, pexpect.EOF, *([text] if text else [])], timeout=0.02)
            if found == (2 if text else 1):
                return time.perf_counter() - self._began
            if found == 1:
                break
        raise SystemExit(f"Waited in vain for {text or 'the exit'} after:\n{self._child.before}")

    def finish(self) -> float:
        seconds = self.until(None)
        self._child.close()
        if self._child.exitstatus:
            raise SystemExit(f"A command failed:\n{self._child.before}")
        return seconds

    def type(self, line: str) -> None:
        self.until(PROMPT)
        self._began = time.perf_counter()
        self._child.sendline(line)

    def ask(self, question: str) -> float:
        """In a chat: from Enter to the table."""
        self.type(question)
        seconds = self.until(TABLE)
        self.until(APPROVED)
        return seconds
