"""This module lists and edits a design's things, such as its items, cards, heroes or figures."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from workbench.api.arguments import DesignLike, as_design, as_text, as_whole, refusal
from workbench.editing import things as editing
from workbench.editing.declarations import kind_of
from workbench.model.design import Design
from workbench.model.errors import InputError

if TYPE_CHECKING:
    import pandas as pd


def things(design: DesignLike, kind: str) -> "pd.DataFrame":
    """Return a table of the things of one kind, by id, with their numbers as they are played.

    `kind` is their key in a design file, such as "items" or "cards", and the columns are the keys of their tables.

    >>> workbench.things("ooo", "cards").loc["wolf_pack", "does"]
    ['lose 3 tears']
    """
    import pandas as pd

    opened = as_design(design)
    fields = kind_of(opened, _kind(kind)).fields
    rows = {thing.id: thing.values for thing in editing.things_of(opened, kind)}
    frame = pd.DataFrame(list(rows.values()), pd.Index(list(rows), name="id"), [field.key for field in fields])
    return frame.astype({field.key: "Int64" for field in fields if field.kind == "number"})


def add_thing(design: DesignLike, kind: str, values: Mapping[str, Any] | str) -> Design:
    """Return the design with one more thing, whose `values` are as in a design file. A goal is given as its text.

    >>> pie = {"name": "Pie", "price": 4, "stock": 3, "does": "when used: gain 5 tears, discard this"}
    >>> workbench.add_thing("ooo", "items", pie).rules["items.pie.does.1"]
    5
    """
    opened = as_design(design)
    return _understood(opened, editing.add_thing(opened, _kind(kind), _values(opened, kind, values)))


def change_thing(design: DesignLike, kind: str, thing: str | int, values: Mapping[str, Any] | str) -> Design:
    """Return the design with other values for a thing, given by its id or name, or a link or a goal by its number.

    None takes a key out. A new name is carried into the sentences and scripts that have the old one.

    >>> harder = workbench.change_thing("ooo", "cards", "Wolf pack", {"does": "lose d6 tears, go to home"})
    >>> workbench.things(harder, "cards").loc["wolf_pack", "does"]
    ['lose d6 tears, go to home']
    """
    opened = as_design(design)
    return _understood(opened, editing.change_thing(opened, _kind(kind), _name(thing), _values(opened, kind, values)))


def remove_thing(design: DesignLike, kind: str, thing: str | int) -> Design:
    """Return the design without a thing. One that a sentence, a card or a goal names is refused.

    >>> list(workbench.things(workbench.remove_thing("ooo", "opponents", "Dragon"), "opponents").index)
    ['goblin', 'ogre', 'troll', 'golem']
    """
    return editing.delete_thing(as_design(design), _kind(kind), _name(thing))


def _kind(given: object) -> str:
    return as_text(given, "kind", 'a key of a design file, such as "cards"')


def _name(given: object) -> str:
    return given if isinstance(given, str) else str(as_whole(given, "thing, unless it is an id or a name,"))


def _values(design: Design, kind: str, given: Any) -> dict[str, Any]:
    """Return a thing's values as plain ones, also those of a row of `things`, where pandas marks what is empty."""
    import pandas as pd

    declared = kind_of(design, kind)
    if isinstance(given, str) and declared.shape == "texts":
        return {declared.fields[0].key: given}
    if not isinstance(given, Mapping | pd.Series):
        raise refusal("values", "a dict such as {'name': 'Pie'}", given)
    plain = {str(key): value.tolist() if hasattr(value, "tolist") else value for key, value in given.items()}
    return {key: None if pd.isna(value) is True else value for key, value in plain.items()}


def _understood(before: Design, after: Design) -> Design:
    """Refuse an edit that cannot be understood. A page keeps such a sentence for mending; a program has its text."""
    causes = [flaw.message for flaw in after.flaws]
    if len(causes) > len(before.flaws):
        known = {flaw.thing for flaw in before.flaws}
        newest = next((flaw.message for flaw in after.flaws if flaw.thing not in known), causes[-1])
        raise InputError(newest.removeprefix(f"{after.source}: "))
    return after
