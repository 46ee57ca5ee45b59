import re

import pytest

from engine.common import decks
from engine.quest import board, things
from engine.quest import components as quest
from engine.skirmish import components as skirmish
from engine.skirmish.abilities import MAX_AURAS
from tests.docs.manual import PAGES
from workbench.analysis.sweep import sweep
from workbench.analysis.training import shelf
from workbench.app.tuning import kept_search
from workbench.files import link, script_text, text
from workbench.files.designs import looks, own_words, table_schema, thing_values
from workbench.files.maps import limits
from workbench.files.pictures import limits as pictures
from workbench.files.toml import parsing
from workbench.model import design, run_settings
from workbench.play import replay, script_writing
from workbench.printing import board_pages
from workbench.reporting import page

SECTIONS = dict(section.split("\n", 1) for section in PAGES["docs/reference/limits.md"].split("\n## ")[1:])
LIMITS = {
    "Any design": [
        *(text.MAX_TEXT_BYTES, parsing.MAX_LINES, parsing.MAX_VALUES, parsing.MAX_NESTING, design.MAX_ENTRIES),
        *(table_schema.MAX_NAME_LENGTH, design.MAX_NOTES_LENGTH, decks.CAPACITY, thing_values.MAX_TEXTS),
        *(own_words.MAX_PROSE_LENGTH, own_words.MAX_TERM_LENGTH, looks.MAX_FREE_RULE_LENGTH),
    ],
    "A quest": [
        *(quest.MAX_MAP_SIDE, quest.MAX_MAPS, quest.MAX_CELLS, quest.MAX_CACHES, quest.MAX_STATIONS),
        *(quest.MAX_CARD_KINDS, quest.MAX_CARD_AMOUNT, quest.MAX_PLAYERS, things.MAX_ITEM_KINDS, things.MAX_HEROES),
        *(things.MAX_CELL_KINDS, things.MAX_LINKS, things.MAX_GOALS, board.MAX_MOVES),
    ],
    "A skirmish": [
        *(skirmish.MAX_MAP_SIDE, skirmish.MAX_ARMY, skirmish.MAX_PROFILES),
        *(skirmish.MAX_CARD_KINDS, skirmish.MAX_CARD_AMOUNT, skirmish.MAX_CELL_KINDS),
        *(skirmish.MAX_GOALS, skirmish.MAX_ROUNDS, MAX_AURAS),
    ],
    "Scripts": [script_text.MAX_LINES, script_text.MAX_LINE_LENGTH, replay.MAX_SET_UP_LINES],
    "Imported maps": [
        *(limits.MAX_WORKBOOK_BYTES, limits.MAX_UNPACKED_BYTES, limits.MAX_WORKBOOK_PARTS, limits.MAX_SHEETS),
        *(limits.MAX_MERGES, limits.MAX_SHEET_ROWS, limits.MAX_CELLS),
        *(limits.MAX_XML_ELEMENTS, limits.MAX_XML_ATTRIBUTES, limits.MAX_NESTING),
    ],
    "Pictures": [
        *(pictures.MAX_PICTURES, pictures.MAX_PICTURE_BYTES, *pictures.MAX_PIXELS.values(), pictures.MAX_PATH_LENGTH),
        *(pictures.MAX_SVG_BYTES, pictures.MAX_SVG_SHAPES, pictures.MAX_SVG_SECONDS),
        *(pictures.MAX_ZIP_BYTES, pictures.MAX_ZIP_FILES, pictures.HARMLESS_BYTES),
    ],
    "Links": [link.MAX_CHARACTERS, link.MAX_UNPACKED_BYTES],
    "Runs and outputs": [
        *(
            run_settings.MAX_GAMES,
            run_settings.MAX_WORKERS,
            script_writing.MOST_DECISIONS_A_ROUND,
            shelf.MOST_KEPT,
            sweep.MAX_POINTS,
            page.MAX_BYTES,
            board_pages.MAX_PAGES,
        ),
        kept_search.MOST_JOURNAL_BYTES,
    ],
}


@pytest.mark.parametrize("section", SECTIONS)
def test_the_stated_limits_are_the_real_ones(section):
    stated = re.findall(r"\| ([\d,]+)( MB)? \|\n", SECTIONS[section])
    assert [int(figure.replace(",", "")) * (10**6 if unit else 1) for figure, unit in stated] == LIMITS[section]
