"""Two network namespaces joined by a cable, and by nothing else: a server's computer and a teammate's."""

import os
import shlex
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from uuid import uuid4

import pytest

#: From the range that is set aside for examples.
SERVER_ADDRESS, TEAMMATE_ADDRESS = "192.0.2.1", "192.0.2.2"


@dataclass(frozen=True)
class Computer:
    namespace: str

    def command(self, *words):
        return ["ip", "netns", "exec", self.namespace, *words]

    def launcher(self, program, path):
        """Writes a script that starts the program on this computer."""
        path.write_text(f'#!/bin/sh\nexec {shlex.join(self.command(program))} "$@"\n')
        path.chmod(0o700)
        return path


def _ip(*words):
    subprocess.run(["ip", *words], check=True, capture_output=True, text=True, timeout=60)


@contextmanager
def private_network():
    """Skips the test where namespaces cannot be made, except for root in CI."""
    if sys.platform != "linux" or os.geteuid() != 0:
        pytest.skip("Only root on Linux can make a network namespace.")
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    if not shutil.which("ip"):
        give_up("The ip command is missing. It is in the package iproute2.")
    server, teammate = (Computer(f"workbench-{role}-{uuid4().hex[:12]}") for role in ("server", "teammate"))
    with ExitStack() as made:
        for computer in (server, teammate):
            try:
                _ip("netns", "add", computer.namespace)
            except subprocess.CalledProcessError as refusal:
                give_up(f"No network namespace can be made here: {refusal.stderr}")
            made.callback(_ip, "netns", "delete", computer.namespace)
        far_end = ("peer", "name", "cable", "netns", teammate.namespace)
        _ip("-n", server.namespace, "link", "add", "name", "cable", "type", "veth", *far_end)
        for computer, address in ((server, SERVER_ADDRESS), (teammate, TEAMMATE_ADDRESS)):
            _ip("-n", computer.namespace, "address", "add", f"{address}/24", "dev", "cable")
            for device in ("lo", "cable"):
                _ip("-n", computer.namespace, "link", "set", "dev", device, "up")
        yield server, teammate
