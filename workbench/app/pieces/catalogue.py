"""This module gathers what the Pieces page shows of one version of a design: its things, their faces and problems."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from workbench.app.widgets.background_worker import BackgroundWorker
from workbench.app.widgets.plain_text import on_screen
from workbench.app.widgets.tab_state import for_this_tab
from workbench.editing.declarations import kinds_of
from workbench.editing.gallery import Idea, ideas_of, with_idea
from workbench.editing.kinds import Kind, Thing
from workbench.editing.things import things_of
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.reading import load_design
from workbench.model.design import Design
from workbench.model.errors import Problem
from workbench.model.legend import Symbol
from workbench.model.pictures import CARD_SHAPE, Drawn
from workbench.printing.card_faces import CardFace, Faces, deck_colours_of, faces_of

_NO_PICTURE = Drawn()
#: Sharp on a dense screen, and light enough to send for a whole deck.
_PICTURE_PIXELS = (390, round(390 / CARD_SHAPE))
_NO_DECK_COLOUR = "#5f6b76"
#: How long a drawing waits for the check, before it goes on without.
_PATIENCE_SECONDS = 0.1


@dataclass(frozen=True)
class Piece:
    """A `Piece` is a thing with all that its card shows."""

    thing: Thing
    face: CardFace
    colour: str
    #: For a kind of cell, its look on the board.
    symbol: Symbol | None = None
    problems: Sequence[Problem] = ()
    takes_pictures: bool = False
    #: The designer's own picture, if it has one.
    drawn: Drawn = _NO_PICTURE


class Catalogue:
    """A `Catalogue` has the things at once. Their problems may come later, as movement is slow to check."""

    def __init__(self, design: Design, checker: BackgroundWorker[list[Problem]], so_far: Sequence[Problem]) -> None:
        """`so_far` are shown until the check has ended."""
        self.design, self._checker = design, checker
        self.things = {kind.key: things_of(design, kind.key) for kind in kinds_of(design)}
        self.is_checked = False
        #: The design's problems by the thing that each is about, and under None all the others.
        self.problems = self._by_thing([*design.flaws, *so_far])
        checker.ask(self, design.quick_problems)
        self.catch_up(_PATIENCE_SECONDS)

    def catch_up(self, patience: float = 0.0) -> bool:
        """Take the problems from the check, if it has just ended. Return whether they differ from those shown."""
        if self.is_checked or not (answer := self._checker.answer(patience)).fresh:
            return False
        shown, self.is_checked = self.problems, True
        self.problems = self._by_thing([Problem("error", answer.error)] if answer.error else answer.value or ())
        return self.problems != shown

    def _by_thing(self, problems: Sequence[Problem]) -> dict[tuple[str, str] | None, list[Problem]]:
        known = {(thing.kind, thing.id) for things in self.things.values() for thing in things}
        by_thing = defaultdict(list)
        for problem in dict.fromkeys(problems):
            on_card = problem.thing if problem.thing in known else None
            # The design's name alone tells nothing here, though a line of its file does.
            message = problem.message.removeprefix(f"{self.design.source}: ")
            by_thing[on_card].append(replace(problem, message=on_screen(message)))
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
        piece, problems = _piece(self.design, self._faces, thing), self.problems.get((thing.kind, thing.id), [])
        picture = piece.face.picture
        drawn = picture.drawn(*_PICTURE_PIXELS) if picture else _NO_PICTURE
        if picture and drawn.trouble and not picture.file.absence:  # The check knows only of missing ones.
            problems = [*problems, picture.problem(drawn.trouble)]
        return replace(piece, problems=problems, takes_pictures="picture" in thing.values, drawn=drawn)

    @cached_property
    def _faces(self) -> Faces:
        return faces_of(self.design)


def catalogue_of(design: Design) -> Catalogue:
    """Return the catalogue of this very design, which the tab keeps until the design changes."""
    last: list[Catalogue] = for_this_tab("pieces-catalogue", list)
    if not last or last[0].design is not design:
        # What is wrong with the board most likely still is, and its message should not blink at each edit.
        so_far = last[0].problems.get(None, ()) if last and last[0].design.maps == design.maps else ()
        last[:] = [Catalogue(design, for_this_tab("pieces-checker", BackgroundWorker), so_far)]
    last[0].catch_up()
    return last[0]


@cache
def gallery_of(game: str, kind: str) -> list[tuple[Idea, Piece]]:
    """List a game's ready ideas of one kind, each as the card that it would be in the first built-in design."""
    model = next(design for design in map(load_design, builtin_names()) if design.game_name == game)
    trials = ((idea, with_idea(model, idea)) for idea in ideas_of(model, kind))
    return [(idea, _piece(trial, faces_of(trial), things_of(trial, kind)[-1])) for idea, trial in trials]


def _piece(design: Design, faces: Faces, thing: Thing) -> Piece:
    kind = next(kind for kind in kinds_of(design) if kind.key == thing.kind)
    face = faces.get((kind.key, thing.id)) or CardFace(thing.name, 0, kind.words(design, thing), kind.icon)
    field = kind.field_of_kind("symbol")
    symbol = next((each for each in design.legend if field and each.char == thing.values[field.key]), None)
    return Piece(thing, face, deck_colours_of(design).get(kind.key, _NO_DECK_COLOUR), symbol)
