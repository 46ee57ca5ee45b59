"""This module has the ways to come by a design to work on: built in, uploaded, from a file, or new."""

from pathlib import Path

from workbench.app.workspace.workspace import Saved, Source
from workbench.files.designs.builtin import builtin_path
from workbench.files.designs.reading import design_from_data, load_design
from workbench.files.designs.saving import read_content
from workbench.files.pictures.album import album_beside, album_of
from workbench.files.pictures.zips import is_zip, open_zip, read_zip
from workbench.files.text import MAX_TEXT_BYTES, read_bytes
from workbench.model.design import Design
from workbench.model.errors import InputError


def builtin_source(name: str) -> Source:
    """Open the built-in design of this name."""
    path = builtin_path(name)
    if path is None:
        raise InputError(f'There is no built-in design called "{name}".')
    design = load_design(name)
    return Source(path.stem, design, Saved(design, path.read_bytes()))


def uploaded_source(name: str, content: bytes, encoding: str | None = None) -> Source:
    """Open an uploaded design file or zip, which has no path to be saved to."""
    saved = _from_zip(content, name, encoding) if is_zip(name) else Saved.read(content, name, encoding=encoding)
    return _source(f"{name} (uploaded)", saved)


def file_source(path: Path, encoding: str | None = None) -> Source:
    """Open a design file on this computer. A zip is only read, and its design is saved as a file and a folder."""
    if is_zip(path):
        return _source(path.name, _from_zip(read_zip(path), str(path), encoding))
    content = read_content(path)
    if content is None:  # `read_bytes` says why, or reads a pipe, which cannot be saved to.
        return _source(path.name, Saved.read(read_bytes(path, MAX_TEXT_BYTES), str(path), encoding=encoding))
    return _source(path.name, Saved.read(content, str(path), path.absolute(), encoding, album_beside(path)))


def new_source(name: str, model: Design) -> Source:
    """Make a design like `model`, under a name of its own."""
    name = name.strip()
    if not name:
        raise InputError("Give the design a name.")
    design = design_from_data({**model.data(), "name": name}, name, model.text, album_of(model))
    return Source(f"{name} (new)", design, disposable=True)


def _from_zip(content: bytes, source: str, encoding: str | None) -> Saved:
    text, album = open_zip(content, source)
    return Saved.read(text, source, encoding=encoding, album=album)


def _source(label: str, saved: Saved) -> Source:
    return Source(label, saved.design, saved)
