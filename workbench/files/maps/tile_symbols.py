"""This module gives each mark of an imported map its symbol, be it a character, a word, a tile's number or a colour."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from engine.common.grid import MAIN, Map
from workbench.files.maps.marks import COLOUR, SPACE, Marks
from workbench.files.maps.symbols import NUMBER, Symbols, tidy
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.wording import listed

_EXAMPLE = '--tiles "30=.,1-8=~,@=1,space=.,#0000FF=~,*=."'
_QUOTES = "\"'“”‘’«»"
# The mark may itself be a comma, a semicolon or an equals sign, or be left out to mean a space.
_ENTRY = re.compile(r"""[ ,;]*?('.'|"."|[^ ,;=][^,;=]{0,200}?|[,;=]|) ?= ?([^ ,;])(?: ?[,;]| |$)""")
_RANGE = re.compile(r"([0-9]{1,9}) ?- ?([0-9]{1,9})")
_BLANKS = {"": SPACE, "space": SPACE, "empty": ""}


@dataclass
class GivenSymbols:
    """A `GivenSymbols` holds the symbols that the designer gave, by mark or by a range of tile numbers."""

    given: list[tuple[str | range, str]] = field(default_factory=list)
    #: For every other mark but a blank one.
    rest: str | None = None

    @classmethod
    def parse(cls, tiles: str | Mapping[str, str], symbols: Symbols) -> "GivenSymbols":
        """Read the text of `--tiles`, or its pairs of a mark and a symbol."""
        parsed = cls()
        for key, symbol in _pairs(tiles) if isinstance(tiles, str) else tiles.items():
            if symbol not in symbols:
                raise InputError(f"{shown(symbol)} in --tiles is not a map symbol. Use one of: {symbols.listed}.")
            if key != "*":
                parsed.given.append((_marks_meant(key), symbols[symbol]))
            elif parsed.rest in (None, symbols[symbol]):
                parsed.rest = symbols[symbol]
            else:
                raise InputError("--tiles gives * two symbols. Keep one.")
        return parsed

    @property
    def named(self) -> set[str]:
        """These are the marks that were given a symbol one by one."""
        return {key for key, _ in self.given if isinstance(key, str)}


def plain_meanings(marks: Marks, symbols: Symbols) -> dict[str, str]:
    """Return the symbols of the marks that need no choice: a blank is ground, and a game's symbol is itself."""
    used = marks.uses()
    own = {} if marks.no_tile else {mark: symbols[mark] for mark in used if mark in symbols}
    return own | {mark: symbols.ground for mark in used if marks.is_blank(mark)}


def choose_symbols(marks: Marks, tiles: GivenSymbols, symbols: Symbols) -> tuple[dict[str, str], list[str]]:
    """Return the symbol of each mark that has one, and notes on what was not said in `tiles`."""
    uses, chosen, notes = marks.uses(), dict[str, str](), []
    for key, symbol in tiles.given:
        matching = [mark for mark in uses if _matches(key, mark, marks)]
        if not matching and key not in _BLANKS.values():
            named = marks.title(key) if isinstance(key, str) else f"tile {key[0]}-{key[-1]}"
            hint = " A global ID is Tiled's own ID plus the tile set's firstgid." if marks.no_tile == "0" else ""
            notes.append(f"No cell shows {named}.{hint}")
        for mark in matching:
            if chosen.setdefault(mark, symbol) != symbol:
                raise InputError(f"--tiles gives {marks.title(mark)} two symbols, {chosen[mark]} and {symbol}.")

    plain = {mark: symbol for mark, symbol in plain_meanings(marks, symbols).items() if mark not in chosen}
    for mark in filter(marks.is_blank, plain):
        chosen[mark] = symbols.ground
        if mark:
            what, key = ("Spaces", "space") if mark == SPACE else ("Cells without a tile", mark)
            notes.append(f"{what} became ground. For another symbol, add {key}=SYMBOL to --tiles.")
    own = {mark: symbol for mark, symbol in plain.items() if mark not in chosen and symbol != tiles.rest}
    if own and (tiles.given or tiles.rest):
        names = listed((f"{mark} ({symbols.names[symbol]})" for mark, symbol in own.items()), most=None)
        notes.append(f"* also replaced the game's symbols {names}." if tiles.rest else f"Read as they stand: {names}.")
    if tiles.rest:
        return dict.fromkeys(uses, tiles.rest) | chosen, notes
    chosen |= own
    # Beside symbols, a colour may be only decoration.
    colours = [mark for mark in uses if COLOUR.fullmatch(mark) and mark not in chosen]
    if colours and any(not COLOUR.fullmatch(mark) and not marks.is_blank(mark) for mark in uses):
        chosen |= dict.fromkeys(colours, symbols.ground)
        notes.append(
            f"Coloured cells without a symbol became ground: {listed(f'{each} ({uses[each]})' for each in colours)}. "
            f'To give a colour a symbol, add --tiles "{colours[0]}=SYMBOL".'
        )
    return chosen, notes


def missing_symbols(marks: Marks, missing: Iterable[str], symbols: Symbols) -> str:
    """Write the message on marks with no symbol. It lists them all, since the rarest are often the homes."""
    uses = marks.uses()
    lines = "".join(f"\n  {marks.title(mark)}: {uses[mark]}" for mark in missing)
    return (
        f"These have no symbol yet:{lines}\nGive each one, as in {_EXAMPLE}, where * stands for the rest. "
        f"If some are not on the map, name its corners with --cells. The symbols are: {symbols.listed}."
    )


def symbol_map(marks: Marks, chosen: Mapping[str, str]) -> Map:
    """Return the main map that has the chosen symbol in place of each mark."""
    return Map(MAIN, tuple("".join(chosen[mark] for mark in row) for row in marks.rows))


def _pairs(text: str) -> Iterator[tuple[str, str]]:
    text = " ".join(text.split())
    if text[-1:] in _QUOTES:  # Some shells pass quotes on, and documents curl them.
        text = text.strip(_QUOTES)
    position = 0
    while found := _ENTRY.match(text, position):
        yield found[1], found[2]
        position = found.end()
    if unread := text[position:].strip(" ,;"):
        raise InputError(f"--tiles cannot be read from {shown(unread)} on. Write MARK=SYMBOL, as in {_EXAMPLE}.")


def _marks_meant(key: str) -> str | range:
    if ends := _RANGE.fullmatch(key):
        low, high = sorted(map(int, ends.groups()))
        return range(low, high + 1)
    mark = tidy(key)
    return mark.upper() if COLOUR.fullmatch(mark) else _BLANKS.get(mark.lower(), mark)


def _matches(key: str | range, mark: str, marks: Marks) -> bool:
    if isinstance(key, range):
        return bool(NUMBER.fullmatch(mark)) and int(mark) in key
    if key in _BLANKS.values():
        return marks.is_blank(mark) or mark.lower() == marks.title(key)
    if NUMBER.fullmatch(key) and NUMBER.fullmatch(mark):
        return int(key) == int(mark)
    return key == (mark.upper() if COLOUR.fullmatch(mark) else mark)
