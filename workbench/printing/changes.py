"""This module finds what must be printed again since an earlier version, and what to take out of the box."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from engine.common.grid import Cell
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.language.voice import Voice
from workbench.printing.card_faces import CardFace, Deck, filled
from workbench.printing.components import Board, Components, Token, TokenSet, components_of
from workbench.printing.options import Options
from workbench.printing.tiling import Piece
from workbench.views.board.cell_contents import cell_contents

_Thing = TypeVar("_Thing", CardFace, Token)


class Changes:
    """`Changes` compares what a design prints with what an earlier one did, when both have the same options."""

    def __init__(self, design: Design, components: Components, earlier: Design, options: Options) -> None:
        if earlier.game_name != design.game_name:
            raise InputError(
                f"{earlier.source} is a design of {earlier.game.title}, and {design.source} of {design.game.title}. "
                "Choose an earlier version of the same game."
            )
        earlier.require_playable()
        self._design, self._earlier, self._parts = design, earlier, options.parts
        self._now, self._then = components, components_of(earlier)
        self._same_cell = options.cell_mm is not None or self._now.cell_mm == self._then.cell_mm
        self._changed_cells = {board.grid.name: self._cells_changed_on(board) for board in components.boards}

    @property
    def decks(self) -> tuple[Deck, ...]:
        """These are the cards to add to the box."""
        return _more_cards(self._now.decks, self._then.decks)

    @property
    def tokens(self) -> tuple[TokenSet, ...]:
        """These are the tokens to add to the box."""
        return self._more_tokens(self._now.tokens, self._then.tokens)

    @property
    def has_new_ruler(self) -> bool:
        """This is true if the old ruler has other steps, or too few."""
        return not self._same_cell or self._now.ruler_steps > self._then.ruler_steps

    def has_changed(self, board: Board, piece: Piece | None = None) -> bool:
        """Tell whether anything is different on a board, or on one piece of it."""
        cells = self._changed_cells[board.grid.name]
        return any(not piece or (cell.column in piece.columns and cell.row in piece.rows) for cell in cells)

    def to_take_out(self, say: Voice) -> list[str]:
        """List the old boards, cards and tokens that the design no longer has, a line for each board, deck or set."""
        then, lines = self._then, []
        if "boards" in self._parts:
            gone = (board.title for board in then.boards if not self._twin(board, self._now.boards))
            lines += [say("{name}: the whole board", name=title) for title in gone]
        if "cards" in self._parts:
            whole = {deck.name: deck for deck in then.decks}
            for deck in _more_cards(then.decks, self._now.decks):
                named = ((_card_name(card, whole[deck.name]), card.copies) for card in deck.cards)
                lines.append(_line(say, deck.name, named, is_all=deck == whole[deck.name]))
        if "tokens" in self._parts:
            for each in self._more_tokens(then.tokens, self._now.tokens):
                named = ((token.front.caption or f"“{token.front.value}”", token.copies) for token in each.tokens)
                lines.append(_line(say, each.name, named, is_all=each in then.tokens))
        return lines

    def _more_tokens(self, sets: Sequence[TokenSet], others: Sequence[TokenSet]) -> tuple[TokenSet, ...]:
        # A token does not bear its set's name, so it may move to another set.
        kept = _counted(
            (each.on_board, token) for each in others if self._same_cell or not each.on_board for token in each.tokens
        )
        more = (replace(each, tokens=tuple(_beyond(each.on_board, each.tokens, kept))) for each in sets)
        return tuple(each for each in more if each.size)

    def _twin(self, board: Board, others: Sequence[Board]) -> Board | None:
        """Find the board onto which the pieces of this one can be glued."""

        def shape(each: Board) -> tuple[object, ...]:
            return each.grid.name, each.title, each.grid.width, each.grid.height

        return next((other for other in others if self._same_cell and shape(other) == shape(board)), None)

    def _cells_changed_on(self, board: Board) -> list[Cell]:
        twin = self._twin(board, self._then.boards)
        if twin is None:
            return board.grid.cells()
        now, then = _contents(board, self._now, self._design), _contents(twin, self._then, self._earlier)
        return [cell for cell in now if now[cell] != then[cell]]


def _contents(board: Board, components: Components, design: Design) -> Mapping[Cell, Counter[Hashable]]:
    found = cell_contents(board.grid, components.legend)
    for cell, drawn in (*((mark.cell, mark) for mark in board.marks), *design.names.items()):
        if cell in found:
            found[cell].append(drawn)
    return {cell: Counter(drawn) for cell, drawn in found.items()}


def _more_cards(decks: Sequence[Deck], others: Sequence[Deck]) -> tuple[Deck, ...]:
    kept = _counted((replace(deck, cards=()), card) for deck in others for card in deck.cards)
    return filled(*(replace(deck, cards=tuple(_beyond(replace(deck, cards=()), deck.cards, kept))) for deck in decks))


def _counted(things: Iterable[tuple[Hashable, _Thing]]) -> Counter[Hashable]:
    """Count the copies that look alike. Each thing comes after whatever else decides its look, such as its back."""
    counts: Counter[Hashable] = Counter()
    for kind, thing in things:
        counts[kind, replace(thing, copies=1)] += thing.copies
    return counts


def _beyond(kind: Hashable, things: Iterable[_Thing], kept: Counter[Hashable]) -> Iterator[_Thing]:
    """Yield the copies for which `kept` has no match, and take the matches out of it."""
    for thing in things:
        key = (kind, replace(thing, copies=1))
        matched = min(kept[key], thing.copies)
        kept[key] -= matched
        if matched < thing.copies:
            yield replace(thing, copies=thing.copies - matched)


def _card_name(card: CardFace, deck: Deck) -> str:
    is_ambiguous = any(other.name == card.name and other.effect != card.effect for other in deck.cards)
    return f"{card.name} ({' '.join(card.effect.splitlines())})" if is_ambiguous else card.name


def _line(say: Voice, name: str, things: Iterable[tuple[str, int]], *, is_all: bool) -> str:
    if is_all:
        return say("{name}: all of them", name=name)
    return f"{name}: " + ", ".join(f"{thing}\xa0×{copies}" for thing, copies in things)
