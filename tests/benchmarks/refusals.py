"""How soon excessive input is refused under a 1 GB cap on memory: `uv run python -m tests.benchmarks.refusals`.

Words after the command choose the cases whose names hold one of them. Each time includes the program's start.
"""

import multiprocessing
import sys
import tempfile
from pathlib import Path

from tests.benchmarks import excessive_files
from tests.benchmarks.measuring import WORKBENCH, measured

AIM_SECONDS = 2
MEMORY_CAP = 10**9
OPEN_LINK = """
import sys
from workbench.files.link import InputError, decode
try:
    decode(open(sys.argv[1]).read())
except InputError as refusal:
    print(refusal)
    sys.exit(2)
"""
DROP_PICTURE = """
import sys, workbench
from workbench.editing.pictures import with_picture
try:
    with_picture(workbench.load("ooo"), "maps", "main", "it", open(sys.argv[1], "rb").read())
except workbench.InputError as refusal:
    print(refusal)
    sys.exit(2)
"""


def write_files(folder, words):
    other = folder / "other.dtd"
    other.write_text(f'<!ENTITY e "{excessive_files.SECRET}">')
    (folder / "cases").mkdir()
    files = (
        excessive_files.maps(other) | excessive_files.designs() | excessive_files.scripts() | excessive_files.links()
    ) | excessive_files.pictures(other)
    for name, make in files.items():
        if not words or any(word in name for word in words):
            content = make()
            (folder / "cases" / name).write_bytes(content.encode() if isinstance(content, str) else content)


def commands(folder):
    for path in sorted((folder / "cases").iterdir(), key=lambda path: (path.suffix, path.name)):
        readers = {
            ".toml": [*WORKBENCH, "check", path],
            ".zip": [*WORKBENCH, "check", path],
            ".picture": [sys.executable, "-c", DROP_PICTURE, path],
            ".script": [*WORKBENCH, "replay", "ooo", path],
            ".link": [sys.executable, "-c", OPEN_LINK, path],
        }
        yield path.name, readers.get(path.suffix, [*WORKBENCH, "import", path, "-o", folder / "new.toml"])
    yield "a billion games", [*WORKBENCH, "simulate", "ooo", "--games", 10**9]
    yield "a billion values", [*WORKBENCH, "sweep", "ooo", f"start.gems=0..{10**9}"]
    yield "an endless file", [*WORKBENCH, "check", "/dev/zero"]


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # In another process, because a child's peak memory is never reported as less than its parent's.
        writer = multiprocessing.Process(target=write_files, args=(folder, sys.argv[1:]))
        writer.start()
        writer.join()
        costs, faults = [], []
        for case, command in commands(folder):
            costs.append(cost := measured(command, MEMORY_CAP, cpu_cap=20))
            message = cost.output.replace(str(folder / "cases" / case), "").strip(":, \n").rpartition("\n")[2]
            taken = f"{cost.seconds:5.2f} s {cost.cpu_seconds:5.2f} s of CPU {cost.peak_megabytes:4.0f} MB"
            print(f"{case:34} {taken}  {message[:100]}")
            if cost.status != 2 or "Traceback" in cost.output or excessive_files.SECRET in cost.output:
                faults.append(case)
    slowest, peak = max(cost.seconds for cost in costs), max(cost.peak_megabytes for cost in costs)
    print(f"{len(costs)} cases: at most {slowest:.2f} s and {peak:.0f} MB. Aim: {AIM_SECONDS} s.")
    if faults or writer.exitcode:
        sys.exit(f"Not refused with a message: {', '.join(faults)}")


if __name__ == "__main__":
    main()
