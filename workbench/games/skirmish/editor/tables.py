"""This module declares the skirmish's editable tables: figures, armies, their units and the two decks."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from engine.common.grid import MAIN, Map
from engine.skirmish.components import (
    ARTIFACT_EFFECTS,
    MAX_ARMY,
    MAX_CARD_AMOUNT,
    PROFILE_LIMITS,
    SIDES,
    Army,
    Placement,
    Profile,
    Skirmish,
    muster,
)
from workbench.editing.declarations import Column, EditableTable, Row
from workbench.editing.rebuild import rebuilt
from workbench.editing.tables import (
    COPIES_COLUMN,
    LOOK_COLUMNS,
    NAME_COLUMN,
    card_entry_of,
    card_rows_of,
    deck_size,
    entry_of,
    former_value,
    rows_with,
    with_entries,
)
from workbench.games.skirmish.design.armies import army_entries, army_totals
from workbench.games.skirmish.design.parts import EFFECTS, KINDS, skirmish_of
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown


def _trait(key: str, help: str, default: int | None = 0) -> Column:
    low, high = PROFILE_LIMITS[key]
    return Column(key, key.capitalize(), "number", help, low=low, high=high, default=default)


_FIGURE_COLUMNS = (
    NAME_COLUMN,
    Column("kind", "Kind", "choice", "Cannons, catapults, tanks and planes are all guns.", KINDS),
    _trait("cost", "Points for each figure.", None),
    _trait("dice", "Shooting dice."),
    _trait("range", "In steps."),
    _trait("armour", "Dice taken off each shot at it."),
    _trait("melee", "Added to its die in a melee."),
    _trait("hull", "The hits that a gun or a dinosaur takes.", 1),
    _trait("speed", "The steps that a gun moves. Others roll."),
    Column("flies", "Flies", "switch", "A gun that flies is a plane.", default=False),
)
_EFFECT_WORDINGS = {
    "armour": "More armour",
    "melee": "More melee",
    "dice": "More shooting dice",
    "steps": "More steps",
    "shot": "A shot of so many dice",
}


def _require_own_names(rows: Sequence[Row], what: str) -> None:
    counts = Counter(row["name"].casefold() for row in rows)
    if twice := next((row["name"] for row in rows if counts[row["name"].casefold()] > 1), None):
        raise InputError(f"Two {what} are called {shown(twice)}. Give each a name of its own.")


def _with_figure_rows(design: Design, rows: Sequence[Row]) -> Design:
    _require_own_names(rows, "kinds of figure")
    skirmish, data = skirmish_of(design), design.data()
    old, new = [profile.name for profile in skirmish.profiles], [row["name"] for row in rows]
    renamed = {was: row["name"] for row in rows if (was := former_value(row, "name")) and was not in new}
    for army, entry in zip(skirmish.armies, data.get("armies", ()), strict=False):
        for unit, unit_entry in zip(army.units, entry.get("units", ()), strict=True):
            if unit.figure in renamed:
                unit_entry["figure"] = renamed[unit.figure]
            elif unit.figure in old and unit.figure not in new:
                raise InputError(
                    f"{shown(army.name)} still has {shown(unit.figure)} at {unit.at}. "
                    "Take a kind's figures off the table before you delete it."
                )
    defaults = {column.key: column.default for column in _FIGURE_COLUMNS}
    data["figures"] = [card_entry_of(row, {key: row[key] for key in defaults}, defaults) for row in rows]
    return rebuilt(design, data)


def _figure_words(kind: str) -> dict[str, list[str]]:
    """List a script's words for a kind: its name in `place`, and `Orc1`, `Orc2` and so on for its figures."""
    army = Army("", (Placement(kind, "A1", SIDES * MAX_ARMY),))
    recruits = muster(Skirmish(Map(MAIN, (".",)), {}, (Profile(kind, "warrior", 1),), (army,)))
    return {"kind": [kind], "figure": [recruit.name for recruit in recruits]}


def _figure_names(design: Design) -> tuple[str, ...]:
    """List the kinds, with those that the file misspells, so that one mistake does not hold up other edits."""
    skirmish = skirmish_of(design)
    placed = (unit.figure for army in skirmish.armies for unit in army.units)
    return tuple(dict.fromkeys([*(profile.name for profile in skirmish.profiles), *placed]))


def _units_table(side: int) -> EditableTable:
    def rows(design: Design) -> list[Row]:
        units = skirmish_of(design).armies[side].units
        return rows_with(army_entries(design)[side].get("units"), [asdict(unit) for unit in units])

    def with_rows(design: Design, rows: Sequence[Row]) -> Design:
        armies = army_entries(design)
        armies[side]["units"] = [
            entry_of(row, {key: row[key] for key in ("figure", "count", "at")}, {"count": 1}) for row in rows
        ]
        return with_entries(design, "armies", armies)

    columns = (
        Column("figure", "Figure", "choice", choices_of=_figure_names),
        Column("count", "Count", "number", "Only warriors share a cell.", low=1, high=MAX_ARMY, default=1),
        Column("at", "Cell", "text", "Such as C7."),
    )
    help = f"The army that deploys in zone {side + 1}. Warriors on one cell start as a group."
    return EditableTable(
        f"army_{side + 1}",
        f"Army {side + 1}",
        help,
        columns,
        rows,
        with_rows,
        summary=army_totals,
        identity=("figure", "at"),
    )


def _with_army_names(design: Design, rows: Sequence[Row]) -> Design:
    _require_own_names(rows, "armies")
    entries = [entry | {"name": row["name"]} for entry, row in zip(army_entries(design), rows, strict=True)]
    return with_entries(design, "armies", entries)


def _deck_table(key: str, role: str, title: str, help: str, effects: Sequence[str]) -> EditableTable:
    by_wording = {_EFFECT_WORDINGS[effect]: effect for effect in effects}

    def rows(design: Design) -> list[Row]:
        cards = getattr(design.parts, key)
        return card_rows_of(design, key, [asdict(card) | {"effect": _EFFECT_WORDINGS[card.effect]} for card in cards])

    def entry(row: Row) -> Row:
        amounts = dict.fromkeys(EFFECTS) | {by_wording[row["effect"]]: row["amount"]}
        return card_entry_of(row, {"name": row["name"], **amounts, "copies": row["copies"]}, {"copies": 1})

    columns = (
        NAME_COLUMN,
        Column("effect", "Effect", "choice", choices=tuple(by_wording), file_words=tuple(effects)),
        Column("amount", "Amount", "number", low=1, high=MAX_CARD_AMOUNT, default=1),
        COPIES_COLUMN,
        *LOOK_COLUMNS,
    )
    return EditableTable(
        key,
        title,
        help,
        columns,
        rows,
        lambda design, rows: with_entries(design, key, [entry(row) for row in rows]),
        summary=deck_size(key),
        script_words=lambda name: {role: [name]},
    )


TABLES = (
    EditableTable(
        "figures",
        "Figures",
        "The kinds of figure that both armies choose from. A new name carries to the units and the scripts.",
        (*_FIGURE_COLUMNS, *LOOK_COLUMNS),
        lambda design: card_rows_of(design, "figures", [asdict(profile) for profile in design.parts.profiles]),
        _with_figure_rows,
        summary=army_totals,
        script_words=_figure_words,
    ),
    *map(_units_table, range(SIDES)),
    EditableTable(
        "armies",
        "Army names",
        "The first deploys in zone 1, and the second in zone 2.",
        (NAME_COLUMN,),
        lambda design: rows_with(None, [{"name": army.name} for army in design.parts.armies]),
        _with_army_names,
        fixed_rows=True,
        summary=army_totals,
        identity=(),
        script_words=lambda name: {"army": [name]},
    ),
    _deck_table(
        "magic", "magic", "Magic cards", "A shot strikes any enemy. The rest help one unit for a round.", EFFECTS
    ),
    _deck_table(
        "artifacts", "artifact", "Artifacts", "Each helps one figure for as long as it lasts.", ARTIFACT_EFFECTS
    ),
)
