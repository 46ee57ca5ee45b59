"""This module writes a game as pictures for a virtual tabletop. They are the drawings of the PDF, each on its own."""

import io
import math
import os
import zipfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from PIL import Image

from workbench.files.spreadsheets import file_stem
from workbench.files.writing import require_writable, write_atomically
from workbench.model.design import Design
from workbench.model.versions import version_code
from workbench.model.wording import counted
from workbench.printing.booklet import Booklet
from workbench.printing.card_faces import Deck
from workbench.printing.card_pages import card_back, card_front
from workbench.printing.components import Board, TokenSet, components_of
from workbench.printing.map_art import MapArt
from workbench.printing.map_pieces import draw_whole
from workbench.printing.options import CARD_SIZES, read_options
from workbench.printing.page_items import Cutting
from workbench.printing.picture_warnings import picture_warnings
from workbench.printing.printout import typeset
from workbench.printing.text_warnings import lettering_warnings
from workbench.printing.token_pages import token_face
from workbench.printing.typesetting import cuttings_typesetter

MAX_COLUMNS, MAX_ROWS = 10, 7
#: The longest side of a picture that every graphics card takes.
MAX_PIXELS = 4096
_PIXELS_A_MM = 10
_CARD = CARD_SIZES["poker"]
_TOKEN_MM = 25.6
_MOST_PIXELS_A_CELL = 200
_NOTE, _RULES = "README.txt", "rules.pdf"


@dataclass(frozen=True)
class DeckSheet:
    """A `DeckSheet` is one picture with many cards in rows, and their back in its last place."""

    file: str
    back: str
    columns: int
    rows: int
    cards: int


@dataclass(frozen=True)
class VirtualGame:
    """A `VirtualGame` is a game as a zip of pictures, with what a virtual tabletop asks about its decks.

    >>> workbench.export_game("ladders", "ladders.zip").files[:2]
    ('README.txt', 'rules.pdf')
    """

    content: bytes = field(repr=False)
    #: The names in the zip.
    files: tuple[str, ...] = field(repr=False)
    sheets: tuple[DeckSheet, ...]
    #: One for each character that the fonts lack, and each picture that is left out or coarse.
    warnings: tuple[str, ...]


def export_game(design: Design, path: str | os.PathLike[str]) -> VirtualGame:
    """Write the game as a zip of pictures for a virtual tabletop."""
    require_writable(Path(path), ".zip")
    made = virtual_game(design)
    write_atomically(Path(path), made.content)
    return made


def virtual_game(design: Design, begin: Callable[[str], None] = lambda stage: None) -> VirtualGame:
    """Draw each board, card and token, and each deck in sheets. `begin` is told of each stage, and may raise."""
    everything = Booklet(design, read_options(parts="cards,tokens,rules"))
    components, box = components_of(design), _Box(design)
    begin("Drawing the boards")
    for number, board in enumerate(components.boards, 1):
        box.add_board(number, board, MapArt(board.grid, components.legend))
    for number, deck in enumerate(components.decks, 1):
        begin(f"Drawing deck {number} of {len(components.decks)}")
        box.add_deck(number, deck)
    begin("Drawing the tokens and the rules")
    for number, tokens in enumerate((each for each in components.tokens if each.size), 1):
        box.add_tokens(number, tokens)
    rules = typeset(Booklet(design, read_options(parts="rules")))
    files = {_NOTE: box.note().encode("utf-8-sig"), _RULES: rules.pdf, **box.files}
    warnings = lettering_warnings((*everything.texts(), *everything.board_texts()))
    warnings += picture_warnings(design, components.cell_mm)
    return VirtualGame(_zipped(files), tuple(files), tuple(box.sheets), tuple(warnings))


class _Box:
    """A `_Box` gathers the pictures by their names in the zip, with a line of the note for each that needs one."""

    def __init__(self, design: Design) -> None:
        self._design = design
        self.files: dict[str, bytes] = {}
        self.sheets: list[DeckSheet] = []
        self._board_lines: list[str] = []
        self._token_lines: list[str] = []

    def add_board(self, number: int, board: Board, art: MapArt) -> None:
        columns, rows = board.grid.width + 2, board.grid.height + 2
        pixels = min(MAX_PIXELS // max(columns, rows), _MOST_PIXELS_A_CELL)
        name = f"boards/{_numbered(number, board.title)}.png"
        (self.files[name],) = self._drawn([draw_whole(board, art, pixels / _PIXELS_A_MM, self._design.names)])
        self._board_lines.append(f"{name}: {columns} columns, {rows} rows, {pixels} pixels a cell")

    def add_deck(self, number: int, deck: Deck) -> None:
        stem = _numbered(number, deck.name)
        sides = [card_back(deck, _CARD, 0, False), *(card_front(deck, card, _CARD, 0, False) for card in deck.cards)]
        back, *fronts = self._drawn([Cutting(_CARD.width, _CARD.height, [side]) for side in sides])
        back_name = f"decks/{stem}-back.png"
        self.files[back_name] = back
        for place, (card, front) in enumerate(zip(deck.cards, fronts, strict=True), 1):
            self.files[f"cards/{stem}/{_numbered(place, card.name)}.png"] = front
        copies = [front for card, front in zip(deck.cards, fronts, strict=True) for _ in range(card.copies)]
        most = MAX_COLUMNS * MAX_ROWS - 1
        for start in range(0, len(copies), most):
            cards, name = copies[start : start + most], f"decks/{stem}-sheet-{start // most + 1}.png"
            columns, rows = sheet_shape(len(cards))
            self.files[name] = _sheet(cards, back, columns, rows)
            self.sheets.append(DeckSheet(name, back_name, columns, rows, len(cards)))

    def add_tokens(self, number: int, tokens: TokenSet) -> None:
        faces = {}
        for place, token in enumerate((each for each in tokens.tokens if each.copies), 1):
            stem = (
                f"tokens/{_numbered(number, tokens.name)}/{_numbered(place, token.front.caption + token.front.value)}"
            )
            faces[f"{stem}.png"] = token.front
            if token.back != token.front:
                faces[f"{stem}.back.png"] = token.back
            self._token_lines.append(f"{stem}.png: {token.copies}")
        cuttings = [Cutting(_TOKEN_MM, _TOKEN_MM, token_face(face, _TOKEN_MM, False)) for face in faces.values()]
        self.files.update(zip(faces, self._drawn(cuttings), strict=True))

    def note(self) -> str:
        return "\n".join(self._note_lines()) + "\n"

    def _note_lines(self) -> Iterator[str]:
        yield f"{self._design.name}, version {version_code(self._design)}, for a virtual tabletop"
        yield f"The rules are in {_RULES}."
        if self.sheets:
            yield "\nDecks"
            yield "Import each sheet as a custom deck, with these numbers. Its last place holds the back, which some"
            yield "programs show in place of a hidden card. The folder called cards has each card by itself."
        for sheet in self.sheets:
            numbers = f"{sheet.columns} columns, {sheet.rows} rows, {counted(sheet.cards, 'card')}"
            yield f"{sheet.file}: {numbers}, back {sheet.back}"
        yield "\nBoards"
        yield "The columns and rows include a border one cell wide, so that a grid can be laid over the whole picture."
        yield from self._board_lines
        yield "\nTokens\nMake this many of each. A token with a different back has it in a file that ends in .back.png."
        yield from self._token_lines

    def _drawn(self, cuttings: Sequence[Cutting]) -> list[bytes]:
        return cuttings_typesetter(self._design, cuttings).pages("png", _PIXELS_A_MM * 25.4)


def sheet_shape(cards: int) -> tuple[int, int]:
    """Return the columns and rows of a nearly square sheet with room for these cards and a back, at least 2 by 2."""
    places = cards + 1
    columns = min(max(math.ceil(math.sqrt(places * _CARD.height / _CARD.width)), 2), MAX_COLUMNS)
    return columns, max(math.ceil(places / columns), 2)


def _sheet(fronts: Sequence[bytes], back: bytes, columns: int, rows: int) -> bytes:
    scale = min(_PIXELS_A_MM, MAX_PIXELS / columns / _CARD.width, MAX_PIXELS / rows / _CARD.height)
    width, height = int(_CARD.width * scale), int(_CARD.height * scale)
    cards = {png: Image.open(io.BytesIO(png)).convert("RGB").resize((width, height)) for png in {*fronts, back}}
    sheet = Image.new("RGB", (columns * width, rows * height), "white")
    for place, png in (*enumerate(fronts), (columns * rows - 1, back)):
        sheet.paste(cards[png], (place % columns * width, place // columns * height))
    file = io.BytesIO()
    sheet.save(file, "PNG", compress_level=3)
    return file.getvalue()


def _numbered(number: int, name: str) -> str:
    """Name a file. The number keeps apart names that are alike, and keeps off those that Windows reserves."""
    # A zip unpacks under a long path, and Windows takes 260 characters in all.
    return file_stem(f"{number:02} {name.lower()[:40]}")


def _zipped(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            # Without today's date, the same design always gives the same file.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 1)
    return content.getvalue()
