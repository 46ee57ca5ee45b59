"""A real Dask cluster on this computer, started with the commands that docs/reference/team-server.md gives."""

import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass, field

from distributed import Client


def free_address():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"tcp://127.0.0.1:{probe.getsockname()[1]}"


@dataclass
class LocalCluster:
    address: str
    scheduler: subprocess.Popen
    workers: list = field(default_factory=list)

    def add_workers(self, count):
        options = ["--nthreads", "1", "--no-nanny", "--host", "127.0.0.1"]
        self.workers += [_dask("worker", self.address, *options) for _ in range(count)]
        with self.client() as client:
            if alive := sum(worker.poll() is None for worker in self.workers):
                client.wait_for_workers(alive, timeout=120)

    def client(self):
        return Client(self.address, timeout=120, set_as_default=False)

    def wait_until_busy(self):
        """Until every worker has a call in hand."""
        with self.client() as client:
            while not all(client.processing().values()):
                time.sleep(0.01)


@contextmanager
def frozen(*processes):
    """They keep their connections open, and answer nothing."""
    for process in processes:
        process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        for process in processes:
            process.send_signal(signal.SIGCONT)


def _dask(*arguments):
    quiet = ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    return subprocess.Popen([sys.executable, "-m", "dask", *arguments, *quiet], stderr=subprocess.DEVNULL)


@contextmanager
def local_cluster(workers):
    address = free_address()
    cluster = LocalCluster(address, _dask("scheduler", "--host", address))
    try:
        cluster.add_workers(workers)
        yield cluster
    finally:
        for process in (*cluster.workers, cluster.scheduler):
            process.kill()
            process.wait()
