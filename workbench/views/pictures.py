"""This module gives a design's own pictures to whatever shows them."""

from workbench.model.design import Design


def picture_uri(design: Design, kind: str, own_id: str, width: int, height: int) -> str:
    """Return a picture as a `data:` address of so many pixels, or "" if there is none or it cannot be drawn."""
    picture = design.picture(kind, own_id)
    return picture.drawn(width, height).uri if picture else ""
