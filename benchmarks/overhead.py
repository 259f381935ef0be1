"""The team's own overhead for a question, against a scripted server that answers at once."""

import http.client
import json
from collections.abc import Iterator
from contextlib import closing

from harness import Target, duration, medians

from scripted import KEY  # isort: skip
from team import QUESTION, query, team  # isort: skip


def run(quick: bool) -> Iterator[Target]:
    with team() as (assistant, server), closing(http.client.HTTPConnection(*server.server_address)) as connection:
        assert assistant.ask(QUESTION).result
        requests, arguments = list(server.requests), json.loads(query()["arguments"])

        def bare_requests() -> None:
            for request in requests:
                headers = {"Authorization": f"Bearer {KEY}", "X-Agent": request.agent}
                connection.request("POST", "/v1/chat/completions", json.dumps(request.body).encode(), headers)
                connection.getresponse().read()

        works = lambda: assistant.ask(QUESTION), bare_requests, lambda: assistant.query(arguments)
        whole, served, queried = medians(20 if quick else 100, *works)
    own, beside = (
        whole - served - queried,
        f"{len(requests)} requests and the query, bare: {duration(served + queried)}",
    )
    yield Target("The team's overhead for a question", duration(own), beside, "50 ms", own < 0.05)
