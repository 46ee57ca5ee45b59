"""Runs a command in a process of its own, and says what it cost. It needs a POSIX system."""

import os
import resource
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

WORKBENCH = [sys.executable, "-m", "workbench"]
MAXRSS_PER_MEGABYTE = 10**6 if sys.platform == "darwin" else 10**6 / 1024


class Cost(NamedTuple):
    status: int
    output: str
    seconds: float
    cpu_seconds: float
    peak_megabytes: float


def measured(command, memory_cap=None, cpu_cap=None):
    def limit():
        for kind, cap in ((resource.RLIMIT_AS, memory_cap), (resource.RLIMIT_CPU, cpu_cap)):
            if cap:
                resource.setrlimit(kind, (cap, cap))

    with tempfile.TemporaryFile("w+", encoding="utf-8") as output:
        began = time.perf_counter()
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output, preexec_fn=limit)
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - began, os.waitstatus_to_exitcode(status)
        output.seek(0)
        megabytes = usage.ru_maxrss / MAXRSS_PER_MEGABYTE
        return Cost(process.returncode, output.read(), seconds, usage.ru_utime + usage.ru_stime, megabytes)
