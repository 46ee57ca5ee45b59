"""This module holds the forms in which a game declares its kinds of thing, such as items or figures, and their fields.

The Pieces page, card sheets and the Python API all work from these declarations.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal

from workbench.model.design import Design

#: A value for each field of one thing, under the design file's keys.
Values = Mapping[str, Any]
FieldKind = Literal[
    "text", "number", "switch", "choice", "choices", "sentences", "goal", "goals", "rows", "cell", "symbol", "colour",
    "icon", "picture", "crop",
]  # fmt: skip
#: The kinds of field whose value is a list.
LISTS = ("choices", "sentences", "goals", "rows")


@dataclass(frozen=True)
class Field:
    """A `Field` is one key of a thing's table, with what may be typed for it."""

    key: str
    label: str
    kind: FieldKind
    help: str = ""
    _: KW_ONLY
    low: int = 0
    high: int = 0
    #: What a thing has when its file says nothing. A function works it out from the thing's other values.
    default: int | str | bool | Callable[[Values], Any] | None = None
    choices: tuple[str, ...] = ()
    #: The key of the kind whose things are the choices, such as "items".
    names: str = ""
    #: Every thing's table has it.
    required: bool = False
    #: What it means to leave it empty, such as "Never traded".
    if_empty: str = ""
    #: What a number starts at when it is taken up, if not one above its default.
    first: int = 0
    #: It is only printed or drawn, and the bots play the same without it.
    is_look: bool = False
    #: The heading that it has on a form. Those under one are offered, and shown only once they are used.
    group: str = ""
    #: Whether it means anything for a thing with these values, as a speed does only for a gun.
    applies: Callable[[Values], bool] = lambda values: True
    #: The fields of each of its rows.
    columns: tuple["Field", ...] = ()

    def default_for(self, values: Values) -> Any:
        """Return what a thing with these values has here when its file says nothing."""
        if self.kind in LISTS:
            return []
        return self.default(values) if callable(self.default) else self.default


@dataclass(frozen=True)
class GoalForm:
    """A `GoalForm` is one way to word a goal, which a form offers with a control for each gap."""

    label: str
    #: The goal's text, with a field's key in braces for each gap: "have {count} gems".
    form: str
    gaps: tuple[Field, ...]


@dataclass(frozen=True)
class Kind:
    """A `Kind` is one sort of thing that a design has several of, such as its items, or the cards of one deck."""

    #: Its key in a design file, which also starts the names of its things' rule parameters.
    key: str
    #: What one is called, such as "cache card", and what they all are, such as "Cache cards".
    noun: str
    title: str
    help: str
    fields: tuple[Field, ...]
    _: KW_ONLY
    #: The file has a list of tables, a table of tables by id, or a list of texts that are the values of the one field.
    shape: Literal["list", "table", "texts"] = "list"
    #: The icon of a thing that has none of its own.
    icon: str = "star"
    #: What a new one starts with, besides a free name and symbol.
    start: Callable[[Design], Values] = lambda design: {}
    #: The tables of those that a design has when its file says nothing, by id.
    standard: Callable[[], Mapping[str, Values]] = dict
    #: For a table: the top-level switch that leaves out the standard ones which the file does not list.
    standard_switch: str = ""
    #: The kind of thing in the game's vocabulary that its sentences are for, such as "card".
    sentences: str = ""
    goal_forms: tuple[GoalForm, ...] = ()
    #: Gives the file's list with any entries that it may leave out, for a kind whose things have no rule parameters.
    entries: Callable[[Design], list[dict[str, Any]]] | None = None
    #: The keys that `spelled_out` takes. They can be given to an edit, but no thing has them as values.
    short_forms: tuple[Field, ...] = ()
    #: Takes out of a design's data what it keeps elsewhere of the look of the thing with this id, and gives that.
    take_looks: Callable[[dict[str, Any], str], dict[str, Any]] = lambda data, own_id: {}
    #: Gives a thing's table with its short forms written out, as `gems = 3` is `does = "gain 3 gems"`.
    spelled_out: Callable[[dict[str, Any]], dict[str, Any]] = lambda table: table
    #: Gives what to call a thing that has no name, such as a link.
    label: Callable[[Values], str] = lambda values: str(values["name"])
    #: Gives the words on the card of a thing that is not printed as one.
    words: Callable[[Design, "Thing"], str] = lambda design, thing: ""
    #: No two may have the same name.
    own_names: bool = True
    #: None can be added or deleted.
    fixed: bool = False
    #: The keys that a standard thing cannot change, by its id.
    locked: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: Why a thing stays whatever the file says, by its id.
    undeletable: Mapping[str, str] = field(default_factory=dict)
    #: Gives a line about them all, such as a total.
    summary: Callable[[Design], str] = lambda design: ""
    #: Gives the words by which scripts call the thing of this id and name, for each role.
    script_words: Callable[[str, str], Mapping[str, tuple[str, ...]]] = lambda own_id, name: {}

    def field_of_kind(self, kind: FieldKind) -> Field | None:
        """Return the first field of this kind, if there is one."""
        return next((each for each in self.fields if each.kind == kind), None)

    @property
    def is_named(self) -> bool:
        """This is true if each of its things has a name."""
        return any(each.key == "name" for each in self.fields)


@dataclass(frozen=True)
class Thing:
    """A `Thing` is one item, card, hero or the like, as it is played."""

    #: The key of its `Kind`.
    kind: str
    #: As in the names of its rule parameters. One with no name, such as a link, has its number from 1.
    id: str
    name: str
    #: Every field has a value here, which is None or an empty list if it is empty.
    values: Values
    #: It is one of the game's own, whether or not it has been changed.
    is_standard: bool = False
