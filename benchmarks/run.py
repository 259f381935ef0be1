"""Runs the benchmarks that need no model, and prints their figures and targets as Markdown. It needs Linux.

Usage: python benchmarks/run.py [--quick] [NAME...]

Inputs are generated on first need, and kept. agents.py, ideal.py and embedded_code.py are commands of their own.
"""

import argparse
import os
import platform
import time
from importlib import import_module

from harness import KEPT, Target, print_targets, scratch

NAMES = ["startup", "overhead", "load", "interfaces", "query", "values", "analyses", "batch", "sandbox"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"{', '.join(NAMES)} (default: all)")
    parser.add_argument("--quick", action="store_true", help="small inputs, to check that it runs")
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"there is no benchmark {unknown.pop()}; choose from {', '.join(NAMES)}")
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}. Inputs: {KEPT}")
    targets: list[Target] = []
    spent = []
    try:
        for name in options.names or NAMES:
            began = time.monotonic()
            with scratch():
                targets += import_module(name).run(options.quick)
            spent.append(f"{name} {time.monotonic() - began:.0f} s")
    finally:
        print_targets(targets)
        print(f"\nTime spent: {', '.join(spent)}.")


if __name__ == "__main__":
    main()
