"""`python main.py` in a checkout and the installed `asksales` are this one program."""

import gc
import os
import sys
from pathlib import Path

__package__ = "asksales"  # the root is the package, and a script does not know that by itself

from .cli.app import run


def main() -> None:
    gc.set_threshold(100_000)  # imports make many objects and no garbage, so collecting often only slows the start
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name) or Path(os.devnull).open("r+")  # noqa: SIM115 (a scheduler may have closed it)
        stream.reconfigure(encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace")
        setattr(sys, name, stream)
    code = run(sys.argv[1:])
    gc.freeze()  # nor need the exit walk through them
    sys.exit(code)


if __name__ == "__main__":
    main()
