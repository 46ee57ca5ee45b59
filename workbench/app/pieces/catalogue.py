"""This module gathers what the Pieces page shows of one version of a design: its things, their faces and problems."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from workbench.app.widgets.plain_text import on_screen
from workbench.app.widgets.tab_state import for_this_tab
from workbench.editing.declarations import kinds_of
from workbench.editing.gallery import Idea, ideas_of, with_idea
from workbench.editing.kinds import Kind, Thing
from workbench.editing.things import things_of
from workbench.model.design import Design
from workbench.model.errors import InputError, Problem
from workbench.model.legend import Symbol
from workbench.printing.card_faces import CardFace, Faces, deck_colours_of, faces_of

_NO_DECK_COLOUR = "#5f6b76"


@dataclass(frozen=True)
class Piece:
    """A `Piece` is a thing with all that its card shows."""

    thing: Thing
    face: CardFace
    colour: str
    #: For a kind of cell, its look on the board.
    symbol: Symbol | None = None
    problems: Sequence[Problem] = ()


class Catalogue:
    """A `Catalogue` works each part out once, when it is first asked for."""

    def __init__(self, design: Design) -> None:
        self.design = design
        self.things = {kind.key: things_of(design, kind.key) for kind in kinds_of(design)}
        self._ideas: dict[str, list[tuple[Idea, Piece]]] = {}

    @cached_property
    def problems(self) -> dict[tuple[str, str] | None, list[Problem]]:
        """These are the design's problems by the thing that each is about, and under None all the others."""
        known = {(thing.kind, thing.id) for things in self.things.values() for thing in things}
        by_thing = defaultdict(list)
        for problem in self.design.quick_problems():
            on_card = problem.thing if problem.thing in known else None
            by_thing[on_card].append(replace(problem, message=on_screen(problem.message)))
        return dict(by_thing)

    def errors(self, kind: Kind | None = None) -> list[Problem]:
        """List the errors of the things of one kind, or with no kind all of the design's."""
        return [
            problem
            for thing, problems in self.problems.items()
            for problem in problems
            if problem.severity == "error" and (kind is None or (thing and thing[0] == kind.key))
        ]

    def piece(self, thing: Thing) -> Piece:
        """Return one of the design's things with its card and its problems."""
        return replace(_piece(self.design, self._faces, thing), problems=self.problems.get((thing.kind, thing.id), ()))

    def has_ideas(self, kind: Kind) -> bool:
        """Tell whether the gallery has anything of this kind."""
        return bool(ideas_of(self.design, kind.key))

    def ideas(self, kind: Kind) -> list[tuple[Idea, Piece]]:
        """List the ready ideas of one kind that the design can take, each as the card that it would be there."""
        if kind.key not in self._ideas:
            offered = []
            for idea in ideas_of(self.design, kind.key):
                try:
                    trial = with_idea(self.design, idea)
                except InputError:
                    continue  # The design has as many of the kind as it may.
                offered.append((idea, _piece(trial, faces_of(trial), things_of(trial, kind.key)[-1])))
            self._ideas[kind.key] = offered
        return self._ideas[kind.key]

    @cached_property
    def _faces(self) -> Faces:
        return faces_of(self.design)


def catalogue_of(design: Design) -> Catalogue:
    """Return the catalogue of this very design, which the tab keeps until the design changes."""
    last: list[Catalogue] = for_this_tab("pieces-catalogue", list)
    if not last or last[0].design is not design:
        last[:] = [Catalogue(design)]
    return last[0]


def _piece(design: Design, faces: Faces, thing: Thing) -> Piece:
    kind = next(kind for kind in kinds_of(design) if kind.key == thing.kind)
    face = faces.get((kind.key, thing.id)) or CardFace(thing.name, 0, kind.words(design, thing), kind.icon)
    field = kind.field_of_kind("symbol")
    symbol = next((each for each in design.legend if field and each.char == thing.values[field.key]), None)
    return Piece(thing, face, deck_colours_of(design).get(kind.key, _NO_DECK_COLOUR), symbol)
