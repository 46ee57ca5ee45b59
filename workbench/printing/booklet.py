"""This module decides what goes on which page, and gives the whole as data for `typst/game.typ`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import groupby
from typing import Any

from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.language.voice import voice_of
from workbench.model.legend import Symbol, redrawn
from workbench.model.versions import version_code
from workbench.model.wording import listed
from workbench.printing.board_pages import BoardPages
from workbench.printing.card_pages import card_sheets
from workbench.printing.changes import Changes
from workbench.printing.components import components_of
from workbench.printing.instructions import assembly_steps, fixed_words, printing_steps
from workbench.printing.map_art import low_ink_symbol, symbol_svg
from workbench.printing.options import PARTS, Options
from workbench.printing.page_items import MARGIN
from workbench.printing.rulebook import (
    Block,
    Example,
    Legend,
    Listing,
    Paragraph,
    Rulebook,
    RulebookTable,
    Section,
    plain_text,
    present,
)
from workbench.printing.sheets import sheet_pages
from workbench.printing.token_pages import token_sheets
from workbench.printing.whole_rulebook import rulebook_of

#: What the Typst document calls each kind of block, besides the legend.
_BLOCK_KINDS = {Paragraph: "paragraph", Listing: "listing", RulebookTable: "table", Example: "example"}


class Booklet:
    """A `Booklet` has the first page, assembly map, cards, tokens, boards, player aid, rulebook and playtest sheet.

    Making one is quick, and refuses whatever cannot be printed.
    """

    def __init__(self, design: Design, options: Options) -> None:
        design.require_playable()
        self.design, self._options = design, options
        self.say = say = voice_of(design)
        self._version = say("Version {code}", code=version_code(design))
        self._components = components = components_of(design)
        self.cell = options.cell_mm or components.cell_mm
        parts, since = options.parts, options.since
        changes = Changes(design, components, since, options) if since else None
        self._decks = (changes or components).decks if "cards" in parts else ()
        self._tokens = tuple(each for each in (changes or components).tokens if each.size) if "tokens" in parts else ()
        boards = BoardPages(say, components, options, self._version, changes) if "boards" in parts else None
        self._boards = boards if boards and (boards.scenery or boards.count) else None
        self._rulebook = self._new_rules(rulebook_of(design)) if "rules" in parts else None
        self._has_playtests = "playtests" in parts and not since
        self._take_out = changes.to_take_out(say) if changes else []
        if since and (book := self._rulebook):
            self._take_out += present(bool(book.aid) and say("Player aid"), bool(book.sections) and say("Rulebook"))
        self._card_pages = sheet_pages(card_sheets(say, self._decks, options), options)
        self._token_pages = sheet_pages(token_sheets(say, self._tokens, self.cell, options), options)
        sheets = len(self._card_pages) + len(self._token_pages)
        if not (sheets or self._boards or self._rulebook or self._has_playtests or self._take_out):
            raise InputError(self._why_empty())
        self._has_plans = bool(boards and boards.has_plans)
        # Without an assembly map, the second page is blank if that puts the fronts on odd pages.
        self._has_blank_page = bool(sheets) and not (self._has_plans or options.fold_over)
        self._first_front = 2 + (self._has_plans or self._has_blank_page)
        self._first_board = self._first_front + sheets

    @property
    def pages_before_rules(self) -> int:
        """This counts the pages before the rules, whose own length is known only once they are typeset."""
        return self._first_board - 1 + (self._boards.count if self._boards else 0)

    @property
    def has_rules(self) -> bool:
        """This is true if the player aid or the rulebook is printed."""
        return self._rulebook is not None

    @property
    def two_sided(self) -> range:
        """These are the numbers of the pages that are printed on both sides: cards and tokens, unless they fold."""
        return range(self._first_front, self._first_front if self._options.fold_over else self._first_board)

    def data(self) -> dict[str, Any]:
        """Return all that the Typst document needs, as plain data for JSON."""
        design, options, boards, rulebook = self.design, self._options, self._boards, self._rulebook
        say, components = self.say, self._components
        cell = self.cell if boards and boards.has_pieces else None
        is_rescaled = components.ruler_steps > 0 and self.cell != components.cell_mm
        legend = redrawn(components.legend, self._inked)
        sheets = page_list(range(self._first_front, self._first_board))
        purpose = say("Print and play")
        if options.since:
            purpose = say("Only what has changed since version {code}", code=version_code(options.since))
        return {
            "title": design.name,
            "language": say.language,
            "kicker": " · ".join(filter(None, (design.own_words.author, purpose))),
            "words": fixed_words(say, components.needs, self._version),
            "paper": asdict(options.paper),
            "margin": MARGIN,
            "low-ink": options.low_ink,
            "steps": printing_steps(say, options, sheets, cell, is_rescaled),
            "assembly": assembly_steps(say, boards.is_glued) if boards and cell else None,
            "contents": list(self._contents()),
            "take-out": (self._take_out or [say("Nothing.")]) if options.since else None,
            "plans": boards.plans(legend, self._first_board) if boards and self._has_plans else None,
            "has-blank-page": self._has_blank_page,
            "sheets": [*self._card_pages, *self._token_pages],
            "board-pages": boards.draw(legend, design.names) if boards else [],
            "has-playtests": self._has_playtests,
            "rulebook": {
                "title": rulebook and rulebook.title,
                "subtitle": rulebook and rulebook.subtitle,
                "sections": self._sections(rulebook.sections if rulebook else ()),
                "aid": self._sections(rulebook.aid if rulebook else ()),
            },
        }

    def texts(self) -> Iterator[tuple[str, str]]:
        """Yield each text that may hold a designer's words, after the place where it is printed."""
        yield "the design's name", self.design.name
        yield "the author's name", self.design.own_words.author
        yield "the list of what to take out", "".join(self._take_out)
        if self._boards:
            yield from self.board_texts()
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

    def board_texts(self) -> Iterator[tuple[str, str]]:
        """Yield each text on the boards, after the place where it is printed."""
        for board in self._components.boards:
            yield f'the title "{board.title}"', board.title
            yield from ((f"the mark on {mark.cell}", mark.text) for mark in board.marks)
            yield "the assembly map", board.note
        yield from ((f"the name of {cell}", name) for cell, name in self.design.names.items())

    def _new_rules(self, book: Rulebook) -> Rulebook | None:
        """Leave out the player aid and the rulebook, each if it reads as it did in the version that is in the box."""
        if self._options.since is None:
            return book
        old = rulebook_of(self._options.since)
        if (book.title, self._sections(book.aid)) == (old.title, self._sections(old.aid)):
            book = replace(book, aid=())
        if (book.title, book.subtitle) == (old.title, old.subtitle):
            is_same = self._sections(book.sections) == self._sections(old.sections)
            book = replace(book, sections=()) if is_same else book
        return book if book.aid or book.sections else None

    def _why_empty(self) -> str:
        source, since, parts = self.design.source, self._options.since, self._options.parts
        if since is None:
            return f"{source} has no {' or '.join(sorted(parts))} to print. Choose another part."
        what = "that is printed" if parts.issuperset(PARTS) else f"in the {listed(sorted(parts))}"
        return f"Nothing {what} has changed since {since.source}, so there is nothing to print again."

    def _contents(self) -> Iterator[tuple[str, str, str, str]]:
        """Yield the rows of the first page: the part, what it holds, its pages, and how to print them."""
        say, first_token = self.say, self._first_front + len(self._card_pages)
        if self._boards and self._boards.scenery:
            yield say("Map of the table"), say("Where the scenery and the figures go."), "2", say("any way")
        elif self._has_plans:
            yield say("Assembly map"), say("How the pieces of the boards go together."), "2", say("any way")
        for name, sets, pages in (
            (say("Cards"), self._decks, range(self._first_front, first_token)),
            (say("Tokens"), self._tokens, range(first_token, self._first_board)),
        ):
            if pages:
                holds = " · ".join(f"{each.name}:\xa0{each.size}" for each in sets)
                yield name, holds, page_list(pages), say("both sides") if self.two_sided else say("one side")
        for title, numbers in self._boards.contents(self._first_board) if self._boards else ():
            yield title, say.plural("{n} piece", "{n} pieces", len(numbers)), page_list(numbers), say("one side")

    def _inked(self, symbol: Symbol) -> Symbol:
        return low_ink_symbol(symbol, self.design.legend) if self._options.low_ink else symbol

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
