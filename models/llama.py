"""The program that serves the embedded model on loopback. `engine.py` starts it.

It reads its options as one line of JSON, writes its address as one line, and ends when its standard input closes.
"""

import json
import os
import sys


def serve() -> None:
    import xllamacpp

    options = json.loads(sys.stdin.readline())
    params = xllamacpp.CommonParams()
    params.model.path = options["model"]
    params.api_keys = [options["key"]]
    params.slot_save_path = options["prefixes"] + os.sep
    params.n_ctx = options["context"]
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = options["threads"]
    params.hostnames = ["127.0.0.1"]
    params.ui = False
    params.verbosity = 1  # errors only
    params.cache_ram_mib = 0  # prefixes are kept in files
    params.warmup = params.fit_params = False  # each would slow the start
    server = xllamacpp.Server(params)
    print(server.listening_address, flush=True)
    sys.stdin.read()
    os._exit(0)  # an orderly shutdown would first finish a reply that nobody waits for


if __name__ == "__main__":
    serve()
