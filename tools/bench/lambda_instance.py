"""A stand-in for Lambda's runtime: imports a function, then calls it with each line of standard input.

It writes the processor milliseconds of its start, and then of each call. It imports nothing from the project,
so that it can run any release.
"""

import json
import os
import sys
import time
from importlib import import_module
from pathlib import Path

if __name__ == "__main__":
    sys.modules["awscrt"] = None  # type: ignore[assignment]  # only the `satti` command has it
    with os.fdopen(os.dup(1), "w", buffering=1) as times, Path(os.devnull).open("w") as sys.stdout:
        handler = import_module("app").handler
        print(time.process_time() * 1000, file=times)
        for line in sys.stdin:
            began = time.process_time()
            handler(json.loads(line), None)
            print((time.process_time() - began) * 1000, file=times)
