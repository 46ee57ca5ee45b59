"""This module names a design's version by its content, so that the name is the same on every computer."""

import hashlib
import json
from functools import lru_cache

from workbench.model.design import Design

_CODE_LENGTH = 6


@lru_cache(maxsize=16)
def version_id(design: Design) -> str:
    """Return a hash of all that the design holds, with its pictures. Its file's layout and comments do not count."""
    # Saving may raise the format, which changes nothing else unless the old one kept a key from being played.
    held = {**design.data(), "name": design.name, "format": any(slip.once_ignored for slip in design.slips)}
    content = json.dumps(held, sort_keys=True, default=str)
    content += "".join(each.path + each.file.digest for each in design.pictures if each.file.digest)
    return hashlib.sha256(content.encode()).hexdigest()


def code_of(version: str) -> str:
    """Shorten a version's id to the code that people read, such as "4fa91c"."""
    return version[:_CODE_LENGTH]


def version_code(design: Design) -> str:
    """Return the code that names this version in the history, in reports and on printed sheets."""
    return code_of(version_id(design))
