import subprocess
import sys

import pytest

from workbench.app import freed_memory

#: Every tenth block stays, so that the C library cannot simply shorten its heap.
FREE_MOST_OF_100_MB = """
import psutil
from workbench.app.freed_memory import release_freed_memory
blocks = [b"x" * 50_000 + bytes([number % 256]) for number in range(2000)]
blocks = blocks[9::10]
before = psutil.Process().memory_info().rss
release_freed_memory()
print(before - psutil.Process().memory_info().rss)
"""


@pytest.mark.skipif(freed_memory._trim is None, reason="Only the GNU C library is asked.")
def test_memory_freed_between_living_blocks_goes_back_to_the_system():
    released = subprocess.run([sys.executable, "-c", FREE_MOST_OF_100_MB], capture_output=True, check=True).stdout
    assert int(released) > 50_000_000
