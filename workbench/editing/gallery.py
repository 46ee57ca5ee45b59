"""This module reads a game's gallery of ready ideas, and adds one to a design."""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from workbench.editing.declarations import editor_of, kind_of
from workbench.editing.kinds import Values
from workbench.editing.new_things import free_name
from workbench.editing.things import add_thing, things_of
from workbench.model.design import Design
from workbench.model.text import folded


@dataclass(frozen=True)
class Idea:
    """An `Idea` is a ready thing that a designer can add, and then change."""

    #: The key of its kind, such as "items".
    kind: str
    #: Under a design file's keys.
    values: Values
    #: Why a designer might want it.
    blurb: str
    #: The names of the ideas that are added with it, unless the design has things of those names.
    needs: tuple[str, ...]

    @property
    def name(self) -> str:
        """This is the name of the thing that it adds."""
        return str(self.values["name"])


def ideas_of(design: Design, kind: str | None = None) -> list[Idea]:
    """List the ready ideas for the design's game, or those of one kind."""
    gallery = editor_of(design.game).gallery
    return [idea for idea in (_ideas(gallery) if gallery else ()) if kind in (None, idea.kind)]


def with_idea(design: Design, idea: Idea) -> Design:
    """Add an idea as the last of its kind, after those that it needs. A name, id or symbol in use gives way."""
    for needed in ideas_of(design):
        names = {folded(name) for thing in things_of(design, needed.kind) for name in (thing.name, thing.id)}
        if needed.name in idea.needs and folded(needed.values.get("id", needed.name)) not in names:
            design = _added(design, needed)
    return _added(design, idea)


def _added(design: Design, idea: Idea) -> Design:
    things, values = things_of(design, idea.kind), dict(idea.values)
    if folded(idea.name) in {folded(thing.name) for thing in things}:
        values["name"] = free_name(idea.name, (thing.name for thing in things))
    if values.get("id") in {thing.id for thing in things}:
        del values["id"]
    field = kind_of(design, idea.kind).field_of_kind("symbol")
    if field and values[field.key].lower() in {symbol.char.lower() for symbol in design.legend}:
        del values[field.key]
    return add_thing(design, idea.kind, values)


@cache
def _ideas(gallery: Path) -> tuple[Idea, ...]:
    kinds = tomllib.loads(gallery.read_text(encoding="utf-8"))
    return tuple(
        Idea(kind, table, table.pop("blurb"), tuple(table.pop("needs", ()))) for kind in kinds for table in kinds[kind]
    )
