"""The team's own overhead for a question, against a scripted server that answers at once.

Usage: python benchmarks/team.py [--quick]
"""

import http.client
import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir, closing
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from scripted import KEY
from team import QUESTION, query, team

TARGET_MS = 50


def median_ms(work: Callable[[], object], times: int) -> float:
    spent = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        spent.append(time.perf_counter() - began)
    return statistics.median(spent) * 1000


def main() -> None:
    times = 20 if "--quick" in sys.argv else 200
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        os.environ.update({f"ASKSALES_{name}_DIR": f"{folder}/{name}" for name in ("LOG", "CACHE", "CONFIG")})
        with team() as (assistant, server), closing(http.client.HTTPConnection(*server.server_address)) as connection:
            first = assistant.ask(QUESTION)
            if first.status != "answered":
                sys.exit(first.text)
            requests, arguments = list(server.requests), json.loads(query()["arguments"])

            def bare_requests() -> None:
                for request in requests:
                    headers = {"Authorization": f"Bearer {KEY}", "X-Agent": request.agent}
                    connection.request("POST", "/v1/chat/completions", json.dumps(request.body).encode(), headers)
                    connection.getresponse().read()

            whole = median_ms(lambda: assistant.ask(QUESTION), times)
            served = median_ms(bare_requests, times)
            queried = median_ms(lambda: assistant.query(arguments), times)
    tokens = first.usage["prompt_tokens"] + first.usage["completion_tokens"]
    print(f"A question, median of {times}      {whole:6.1f} ms   ({first.usage['calls']} calls, {tokens:,} tokens)")
    print(f"  the same requests, bare       {served:6.1f} ms")
    print(f"  the same query, alone         {queried:6.1f} ms")
    print(f"  the team's overhead           {whole - served - queried:6.1f} ms   (target: under {TARGET_MS} ms)")


if __name__ == "__main__":
    main()
