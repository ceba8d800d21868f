"""What the peer's scripts share. A script reads one JSON request and prints one JSON answer."""

import json
import sys
import time


def fastest(work, runs=5, budget=5):
    """The rule of timing.ts. Returns (seconds, value)."""
    first = time.perf_counter()
    seconds = float("inf")
    for _ in range(runs):
        began = time.perf_counter()
        value = work()
        seconds = min(seconds, time.perf_counter() - began)
        if time.perf_counter() - first > budget:
            break
    return seconds, value


def serve(answer):
    json.dump(answer(**json.load(sys.stdin)), sys.stdout)
