"""Where the compiled engine's time goes on `legend`: `uv run python tests/benchmarks/skirmish_profile.py`.

Needs Linux, with `perf` and `nm`. A short rule is inlined, and so counts for the rule that calls it.
"""

import os
import re
import signal
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

from numba.core.codegen import CPUCodeLibrary

from engine.skirmish.simulator import SkirmishSimulator
from tests.benchmarks.quest_speed import seconds
from workbench.files.design_file import load_design
from workbench.games.skirmish.parts import skirmish_of

BATTLES = 6_000


def output_of(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def rules_by_address(library, machine_code, folder):
    """The start, end and name of each function in the compiled code, which `perf` cannot name by itself."""
    code = folder / "code.o"
    code.write_bytes(machine_code)
    symbols = [line.split() for line in output_of("nm", "-S", "--defined-only", code).splitlines()]
    spans = {each[3]: (int(each[0], 16), int(each[1], 16)) for each in symbols if each[2] in ("T", "W", "t")}
    entry = next(name for name in spans if name.startswith("_ZN7cpython"))
    base = library.get_pointer_to_function(entry) - spans[entry][0]
    return [(base + start, base + start + size, readable(name)) for name, (start, size) in spans.items()]


def readable(mangled):
    """The module and the function, from names that each follow their length."""
    names, rest = [], mangled.removeprefix("_ZN")
    while length := re.match(r"\d+", rest):
        end = length.end() + int(length[0])
        names, rest = [*names, rest[length.end() : end]], rest[end:]
    return ".".join(names[-2:])


def sampled_addresses(work, folder):
    samples = folder / "perf.data"
    perf = subprocess.Popen(["perf", "record", "-q", "-e", "cpu-clock", "-o", samples, "-p", str(os.getpid())])
    time.sleep(2)  # for perf to attach
    work()
    perf.send_signal(signal.SIGINT)
    perf.wait()
    return Counter(int(address, 16) for address in output_of("perf", "script", "-i", samples, "-F", "ip").split())


def main():
    seconds("simulate", "legend", "--games", "1")  # so that this process loads the code from the cache, in one piece
    load = CPUCodeLibrary._set_compiled_object
    with patch.object(CPUCodeLibrary, "_set_compiled_object", autospec=True, side_effect=load) as loading:
        simulator = SkirmishSimulator(skirmish_of(load_design("legend")), ["all-rounder"] * 2)
        simulator.play(0, 0, 1)
    with tempfile.TemporaryDirectory() as folder:
        rules = [rule for call in loading.call_args_list for rule in rules_by_address(*call.args, Path(folder))]
        addresses = sampled_addresses(lambda: simulator.play(0, 0, BATTLES), Path(folder))
    samples = Counter()
    for address, count in addresses.items():
        samples[next((name for start, end, name in rules if start <= address < end), "elsewhere")] += count
    print(f"{samples.total():,} samples in {BATTLES:,} battles")
    for name, count in samples.most_common(22):
        print(f"{count / samples.total():6.1%}  {name}")


if __name__ == "__main__":
    main()
