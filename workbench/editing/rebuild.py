"""This module turns edited data back into a design."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from workbench.files.designs.reading import design_from_data
from workbench.files.pictures.album import album_of
from workbench.files.toml.written_tables import in_place_of
from workbench.model.design import NEWEST_FORMAT, Design
from workbench.model.errors import InputError


def rebuilt(design: Design, data: Mapping[str, Any]) -> Design:
    """Return the design with this data, still tied to its file."""
    try:
        edited = design_from_data(data, design.source, design.text, album_of(design))
    except InputError as error:
        # The mistake is in the edit, not in the file.
        raise InputError(str(error).removeprefix(f"{design.source}: ")) from None
    if _has_old_meanings(edited) and not _has_old_meanings(design):  # What is given now has today's meaning.
        return rebuilt(design, in_place_of(data, {**data, "format": NEWEST_FORMAT}))
    return replace(edited, name=edited.name if data.get("name") else design.name, renamings=design.renamings)


def _has_old_meanings(design: Design) -> bool:
    return any(slip.once_ignored for slip in design.slips)


def with_key(design: Design, key: str, value: object) -> Design:
    """Return the design with another value for a top-level key. None takes the key out."""
    data = design.data() | {key: value}
    if value is None:
        del data[key]
    return rebuilt(design, data)
