"""This module decides what goes on which page, and gives the whole as data for `typst/game.typ`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.language.voice import voice_of
from workbench.model.legend import Symbol, redrawn
from workbench.model.versions import version_code
from workbench.printing.board_pages import BoardPages
from workbench.printing.card_pages import card_pages
from workbench.printing.components import components_of
from workbench.printing.instructions import assembly_steps, fixed_words, printing_steps
from workbench.printing.map_art import low_ink_symbol, symbol_svg
from workbench.printing.options import Options
from workbench.printing.page_items import MARGIN
from workbench.printing.rulebook import (
    Block,
    Example,
    Legend,
    Listing,
    Paragraph,
    RulebookTable,
    Section,
    plain_text,
)
from workbench.printing.token_pages import token_pages
from workbench.printing.whole_rulebook import rulebook_of

#: What the Typst document calls each kind of block, besides the legend.
_BLOCK_KINDS = {Paragraph: "paragraph", Listing: "listing", RulebookTable: "table", Example: "example"}


class Booklet:
    """A `Booklet` has the first page, assembly map, cards, tokens, boards, player aid, rulebook and playtest sheet.

    Making one is quick, and refuses whatever cannot be printed.
    """

    def __init__(self, design: Design, options: Options) -> None:
        design.require_playable()
        self._design, self._options = design, options
        self.say = say = voice_of(design)
        self._version = say("Version {code}", code=version_code(design))
        self._components = components = components_of(design)
        self.cell = options.cell_mm or components.cell_mm
        parts, paper, low_ink = options.parts, options.paper, options.low_ink
        self._decks = components.decks if "cards" in parts else ()
        self._tokens = tuple(each for each in components.tokens if each.size) if "tokens" in parts else ()
        self._boards = BoardPages(say, components, options, self._version) if "boards" in parts else None
        self._rulebook = rulebook_of(design) if "rules" in parts else None
        self._card_pages = card_pages(say, self._decks, paper, low_ink)
        self._token_pages = token_pages(say, self._tokens, self.cell, paper, low_ink)
        self._two_sided = len(self._card_pages) + len(self._token_pages)
        if not (self._two_sided or self._boards or self._rulebook or "playtests" in parts):
            raise InputError(f"{design.source} has no {' or '.join(sorted(parts))} to print. Choose another part.")
        # Without an assembly map, the second page is blank if that puts the fronts on odd pages.
        self._first_front = 3 if self._boards or self._two_sided else 2
        self._first_board = self._first_front + self._two_sided

    @property
    def pages_before_rules(self) -> int:
        """This counts the pages before the rules, whose own length is known only once they are typeset."""
        return self._first_board - 1 + (self._boards.count if self._boards else 0)

    @property
    def two_sided(self) -> range:
        """These are the numbers of the pages of cards and tokens, which are printed on both sides."""
        return range(self._first_front, self._first_board)

    def data(self) -> dict[str, Any]:
        """Return all that the Typst document needs, as plain data for JSON."""
        design, boards, rulebook = self._design, self._boards, self._rulebook
        say, components = self.say, self._components
        cell = self.cell if boards and not boards.scenery else None
        is_rescaled = components.ruler_steps > 0 and self.cell != components.cell_mm
        legend = redrawn(components.legend, self._inked)
        return {
            "title": design.name,
            "language": say.language,
            "kicker": " · ".join(filter(None, (design.own_words.author, say("Print and play")))),
            "words": fixed_words(say, components.needs, self._version),
            "paper": asdict(self._options.paper),
            "margin": MARGIN,
            "low-ink": self._options.low_ink,
            "steps": printing_steps(say, self._options.paper, page_list(self.two_sided), cell, is_rescaled),
            "assembly": assembly_steps(say) if cell else None,
            "contents": list(self._contents()),
            "plans": boards and boards.plans(legend, self._first_board),
            "two-sided-pages": [*self._card_pages, *self._token_pages],
            "board-pages": boards.draw(legend, design.names) if boards else [],
            "has-playtests": "playtests" in self._options.parts,
            "rulebook": rulebook
            and {
                "title": rulebook.title,
                "subtitle": rulebook.subtitle,
                "sections": self._sections(rulebook.sections),
                "aid": self._sections(rulebook.aid),
            },
        }

    def texts(self) -> Iterator[tuple[str, str]]:
        """Yield each text that may hold a designer's words, after the place where it is printed."""
        yield "the design's name", self._design.name
        yield "the author's name", self._design.own_words.author
        if self._boards:
            yield from ((f'the title "{board.title}"', board.title) for board in self._components.boards)
            for board in self._components.boards:
                yield from ((f"the mark on {mark.cell}", mark.text) for mark in board.marks)
                yield "the assembly map", board.note
            yield from ((f"the name of {cell}", name) for cell, name in self._design.names.items())
        for deck in self._decks:
            yield f'the deck "{deck.name}"', deck.name
            for card in deck.cards:
                figures = (text for figure in card.figures for text in figure)
                yield f'the card "{card.name}"', "".join((card.name, card.effect, card.flavour, *figures))
        for each in self._tokens:
            yield f'the heading "{each.name}"', each.name + each.note
            for face in (face for token in each.tokens for face in (token.front, token.back)):
                yield f'the token "{face.caption}"', face.caption + face.tag
        if self._rulebook:
            yield "the rulebook", plain_text(self._rulebook.sections) + self._rulebook.subtitle
            yield "the player aid", plain_text(self._rulebook.aid)

    def _contents(self) -> Iterator[tuple[str, str, str, str]]:
        """Yield the rows of the first page: the part, what it holds, its pages, and how to print them."""
        say, first_token = self.say, self._first_front + len(self._card_pages)
        if self._boards and self._boards.scenery:
            yield say("Map of the table"), say("Where the scenery and the figures go."), "2", say("any way")
        elif self._boards:
            yield say("Assembly map"), say("How the pieces of the boards go together."), "2", say("any way")
        for name, sets, pages in (
            (say("Cards"), self._decks, range(self._first_front, first_token)),
            (say("Tokens"), self._tokens, range(first_token, self._first_board)),
        ):
            if pages:
                holds = " · ".join(f"{each.name}:\xa0{each.size}" for each in sets)
                yield name, holds, page_list(pages), say("both sides")
        for title, numbers in self._boards.contents(self._first_board) if self._boards else ():
            yield title, say.plural("{n} piece", "{n} pieces", len(numbers)), page_list(numbers), say("one side")

    def _inked(self, symbol: Symbol) -> Symbol:
        return low_ink_symbol(symbol, self._design.legend) if self._options.low_ink else symbol

    def _sections(self, sections: Sequence[Section]) -> list[dict[str, Any]]:
        return [{"title": each.title, "blocks": list(map(self._block, each.blocks))} for each in sections]

    def _block(self, block: Block) -> dict[str, Any]:
        if isinstance(block, Legend):
            symbols = [(symbol_svg(self._inked(symbol)), symbol.name, symbol.help) for symbol in block.symbols]
            return {"kind": "legend", "symbols": symbols}
        return {"kind": _BLOCK_KINDS[type(block)], **asdict(block)}


def page_list(pages: Sequence[int]) -> str:
    """Write page numbers in runs, such as `3–6, 9`."""
    runs = (list(run) for _, run in groupby(enumerate(sorted(set(pages))), lambda pair: pair[1] - pair[0]))
    return ", ".join(f"{run[0][1]}–{run[-1][1]}" if len(run) > 1 else str(run[0][1]) for run in runs)
