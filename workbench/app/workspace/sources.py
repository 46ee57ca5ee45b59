"""The ways to come by a design to work on."""

from pathlib import Path

from workbench.app.workspace.workspace import Saved, Source
from workbench.files.designs.builtin import builtin_path
from workbench.files.designs.reading import design_from_data, parse_design
from workbench.files.designs.saving import read_content
from workbench.files.text import read_text
from workbench.model.design import Design
from workbench.model.errors import InputError


def builtin_source(name: str) -> Source:
    path = builtin_path(name)
    if path is None:
        raise InputError(f'There is no built-in design called "{name}".')
    return _source(path.stem, path.read_bytes(), path.stem)


def uploaded_source(name: str, content: bytes) -> Source:
    return _source(f"{name} (uploaded)", content, name)


def file_source(path: Path) -> Source:
    content = read_content(path)
    if content is None:  # `read_text` says why, or reads a pipe, which cannot be saved to.
        return _source(path.name, read_text(path).encode(), str(path))
    return _source(path.name, content, str(path), path.absolute())


def new_source(name: str, model: Design) -> Source:
    """A design like `model`, under a name of its own."""
    name = name.strip()
    if not name:
        raise InputError("Give the design a name.")
    design = design_from_data({**model.data(), "name": name}, name, model.text)
    return Source(f"{name} (new)", design, disposable=True)


def _source(label: str, content: bytes, called: str, path: Path | None = None) -> Source:
    design = parse_design(content, called)
    return Source(label, design, Saved(design, content, path))
