"""This module puts a picture on a thing, a deck's back, a map or a symbol, crops it, and takes it off."""

import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import PurePath

from workbench.editing.declarations import kind_of
from workbench.editing.rebuild import rebuilt
from workbench.editing.things import change_thing, things_of
from workbench.files.designs.picture_saving import own_path
from workbench.files.pictures.album import album_of, with_album
from workbench.files.pictures.stored import picture_of, suffix_of
from workbench.files.toml.written_tables import in_place_of
from workbench.model.crop import Crop
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.pictures import BACKS, MAPS, SYMBOLS, PictureError


def with_picture(design: Design, kind: str, own_id: str, file_name: str, content: bytes) -> Design:
    """Return the design with this file as a picture, uncropped. It is written out when the design is saved."""
    try:
        file = picture_of(content)
    except PictureError as error:
        raise InputError(f"{shown(file_name)} {error}") from None
    path = own_path(file_name, suffix_of(file.content()), file)
    edited = with_picture_keys(design, kind, own_id, {"picture": path, "crop": None})
    return with_album(edited, album_of(edited) | {path: file})


def with_pictures_by_name(design: Design, kind: str, files: Iterable[tuple[str, bytes]]) -> tuple[Design, list[str]]:
    """Put each file on the thing of this kind that it is named after. Also return why any of them was not used."""
    things, refusals = things_of(design, kind), []
    ids = {_letters(name): each.id for each in reversed(things) for name in (each.name, each.id)}
    for file_name, content in files:
        stem = PurePath(file_name).stem
        try:
            if _letters(stem) not in ids:
                hint = did_you_mean(stem, (each.name for each in things))
                raise InputError(f"{shown(file_name)} is named after no {kind_of(design, kind).noun}.{hint}")
            design = with_picture(design, kind, ids[_letters(stem)], file_name, content)
        except InputError as error:
            refusals.append(str(error))
    return design, refusals


def with_crop(design: Design, kind: str, own_id: str, crop: Crop) -> Design:
    """Return the design with another part of a picture on show."""
    if design.picture(kind, own_id) is None:
        return design
    return with_picture_keys(design, kind, own_id, {"crop": None if crop == Crop() else str(crop)})


def without_picture(design: Design, kind: str, own_id: str) -> Design:
    """Return the design without a picture. Its file stays in the folder, as another design may use it."""
    return with_picture_keys(design, kind, own_id, {"picture": None, "crop": None})


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFC", name).casefold()))


def with_picture_keys(design: Design, kind: str, own_id: str, values: Mapping[str, str | None]) -> Design:
    """Return the design with these values for a `picture` and its `crop`. None takes a key out."""
    if kind not in (BACKS, MAPS, SYMBOLS):
        return change_thing(design, kind, own_id, values)
    data = design.data()
    tables = data.setdefault(kind, {})
    if kind == MAPS and own_id not in tables:
        raise InputError(f"There is no map called {shown(own_id)}.")
    table = tables.get(own_id, {})
    tables[own_id] = in_place_of(table, {key: each for key, each in {**table, **values}.items() if each is not None})
    if not tables[own_id]:
        del tables[own_id]
    if not tables:
        del data[kind]
    return rebuilt(design, data)
