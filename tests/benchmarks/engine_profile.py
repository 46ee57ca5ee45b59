"""Where the compiled engine's time goes: `uv run python -m tests.benchmarks.engine_profile ooo` (or `legend`).

It needs Linux with `perf` and `nm`. A rule that is short or has one caller is inlined, and counts for that caller.
"""

import os
import pickle
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import workbench
from engine.runtime.compiled import Entry

SECONDS = 4


def output_of(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def readable(symbol):
    rest, parts = symbol.removeprefix("_ZN"), []
    while length := re.match(r"\d+", rest):
        end = length.end() + int(length[0])
        parts.append(rest[length.end() : end])
        rest = rest[end:]
    return ".".join(parts[1:])


def symbol_map(simulator, folder):
    """The lines that tell perf where Numba has put each rule."""
    entry = next(each for each in vars(sys.modules[type(simulator).__module__]).values() if isinstance(each, Entry))
    library = next(iter(entry._dispatcher.overloads.values())).library
    cached = entry._cache.read(entry._dispatcher._cache._variant(entry._dispatcher.signatures[0], library.codegen))
    (folder / "rules.o").write_bytes(pickle.loads(cached)[0][2][0])
    symbols = [line.split() for line in output_of("nm", "-S", "--defined-only", folder / "rules.o").splitlines()]
    code = [(int(each[0], 16), each[1], each[3]) for each in symbols if each[2] in ("T", "W", "t")]
    # The rules are private to the entry, so their addresses follow from its own.
    base = next(library.get_pointer_to_function(name) - start for start, _, name in code if "cpython" in name)
    for start, size, name in code:
        yield f"{base + start:x} {size} {readable(name)}\n"


def main(name="ooo"):
    design = workbench.load(name)
    simulator = design.game.simulator(design, [design.game.default_bot] * len(design.game.seats(design)))
    simulator.play(0, 0, 1)
    names = Path(f"/tmp/perf-{os.getpid()}.map")
    with tempfile.TemporaryDirectory() as folder:
        names.write_text("".join(symbol_map(simulator, Path(folder))))
        samples = f"{folder}/samples"
        perf = subprocess.Popen(["perf", "record", "-qe", "cpu-clock", "-o", samples, "-p", str(os.getpid())])
        began, played = time.process_time(), 0
        while time.process_time() - began < SECONDS:
            played += len(simulator.play(0, played, 500).rows)
        perf.send_signal(signal.SIGINT)
        perf.wait()
        print(output_of("perf", "report", "-qi", samples, "--stdio", "--sort", "symbol", "--percent-limit", "0.2"))
    names.unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])
