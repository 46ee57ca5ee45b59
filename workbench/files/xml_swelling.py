"""This module finds the XML that is small in a file and huge once parsed, which defusedxml lets through."""

import re

# A default attribute, or a long namespace, would be copied into every element.
_SWELLS = re.compile(rb"""<!ATTLIST|xmlns[^\s=]{0,500}+(?:[^\s=]|\s*+=\s*+(?:"[^"]{500}|'[^']{500}))""")


def can_swell(content: bytes) -> bool:
    """Tell whether XML, in UTF-16 too, declares something that would be copied into each of its elements."""
    return bool(_SWELLS.search(content.replace(b"\0", b"")))
