"""Printing only what has changed since a version that is in the box already."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from engine.common.grid import parse_cell
from tests.designs import HANDBOOK, card, design_of
from tests.printing.test_printed_game import made, texts_of
from workbench.cli.main import main
from workbench.editing.edits import name_place, paint
from workbench.editing.own_words import with_look, with_text
from workbench.files.designs.reading import load_design
from workbench.model.errors import InputError
from workbench.model.versions import version_code
from workbench.printing.booklet import Booklet
from workbench.printing.changes import Changes
from workbench.printing.components import components_of
from workbench.printing.options import read_options

OOO = load_design("ooo")


def reprinted(design, since, **options):
    """What each part holds, and what to take out."""
    data = Booklet(design, read_options(since=since, **options)).data()
    rules = {part: "" for part in ("aid", "sections") if data["rulebook"][part]}
    holds = {part: holds.replace("\xa0", " ") for part, holds, *_ in data["contents"] if part != "Assembly map"}
    return holds | rules, [line.replace("\xa0", " ") for line in data["take-out"]]


def painted(design, **cells):
    return paint(design, {parse_cell(cell): symbol for cell, symbol in cells.items()})


def with_cards(*cards):
    return design_of(rest=HANDBOOK + "".join(card(f"gems = {gems}\ncopies = {n}", name) for name, gems, n in cards))


def test_the_old_box_less_what_is_taken_out_plus_what_is_printed_is_the_new_box():
    def box(decks):
        return Counter(
            (deck.name, replace(one, copies=1)) for deck in decks for one in deck.cards for _ in range(one.copies)
        )

    luck = random.Random(0)
    for _ in range(12):
        old, new = (with_cards(*((name, luck.randint(1, 2), luck.randint(0, 3)) for name in "ABC")) for _ in range(2))
        added, removed = (
            box(Changes(one, components_of(one), other, read_options()).decks)
            for one, other in ((new, old), (old, new))
        )
        assert box(components_of(old).decks) - removed + added == box(components_of(new).decks)
        assert not added & removed


def test_the_pdf_has_only_the_new_cards_and_says_which_old_ones_go():
    old = with_cards(("Pie", 1, 3), ("Coin", 2, 2), ("Bun", 3, 2))
    printout, _ = made(with_cards(("Pie", 1, 1), ("Coin", 4, 2), ("Bun", 3, 3)), since=old, parts="boards,cards,tokens")
    first, _, fronts, _ = texts_of(printout)
    assert f"Only what has changed since version {version_code(old)}" in first
    assert "Cache cards: Pie ×2, Coin ×2" in first
    assert [fronts.count(words) for words in ("Pie", "Coin Gain 4 gems", "Bun", "handbook")] == [0, 2, 1, 0]


def test_only_the_pieces_of_the_board_that_differ_are_printed():
    assert reprinted(painted(OOO, C6="#"), OOO) == ({"Board": "1 piece"}, ["Nothing."])
    assert reprinted(name_place(OOO, parse_cell("ice:C3"), "Igloo"), OOO, parts="boards")[0] == {
        "Ice Kingdom": "1 piece"
    }
    assert reprinted(with_look(OOO, "canyon", "lava"), OOO, parts="boards")[0] == {"Crooked Canyon": "1 piece"}
    # The track from this station to T2 crosses the other two pieces of the top row.
    assert reprinted(painted(OOO, F2=".", F3="T"), OOO, parts="boards")[0] == {"Board": "3 pieces"}


def test_a_rule_reprints_what_states_it_and_a_part_that_is_gone_is_taken_out():
    assert reprinted(with_text(OOO, "story", "Once."), OOO) == ({"sections": ""}, ["Rulebook"])
    holds, out = reprinted(OOO.with_rules({"start.gems": 12}), OOO)
    assert (holds["Cards"], out[0]) == ("Hero cards: 8", "Hero cards: all of them")
    holds, out = reprinted(OOO.with_rules({"portals.enabled": False}), OOO, parts="boards,cards")
    assert holds == {}
    assert {"Ice Kingdom: the whole board", "Portal cards: all of them"} <= set(out)


def test_another_size_of_step_reprints_the_ruler_and_every_figure():
    legend = load_design("legend")
    holds, out = reprinted(legend.with_rules({"table.step_cm": 2}), legend, parts="boards,tokens")
    assert set(holds) == {"Map of the table", "Ruler", "Tokens"}
    assert sum(line.endswith("all of them") for line in out) == 2


def test_no_change_and_another_game_are_refused_and_write_nothing(tmp_path, capsys):
    with pytest.raises(InputError, match="Nothing that is printed has changed since ooo"):
        reprinted(OOO.with_notes("Only a note."), OOO)
    assert main(["print", "ooo", "-o", str(tmp_path / "new.pdf"), "--since", "legend"]) != 0
    assert "an earlier version of the same game" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
