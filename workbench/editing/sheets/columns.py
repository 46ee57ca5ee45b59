"""This module says which kinds of thing a sheet can list, and what its columns may be headed."""

from workbench.editing.declarations import kinds_of
from workbench.editing.kinds import Field, Kind
from workbench.model.design import Design
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.spellings import keyword
from workbench.model.wording import listed

ID = Field("id", "Id", "text")

_HOW_MANY = ("qty", "quantity", "count", "copies", "number of copies", "количество", "кол-во")
#: Besides its key and its label. A word that is another of the kind's keys stands for that key.
_SYNONYMS = {
    "name": ("title", "card", "card name", "card title", "название", "имя"),
    "copies": _HOW_MANY,
    "stock": (*_HOW_MANY, "in stock"),
    "does": (
        "effect",
        "effects",
        "text",
        "card text",
        "rule",
        "rules",
        "rules text",
        "ability",
        "power",
        "эффект",
        "текст",
    ),
    "price": ("cost", "цена"),
    "cost": ("price", "points", "pts", "цена"),
    "kind": ("type",),
    "to": ("destination",),
    "flavour": ("flavor", "flavor text"),
    "armour": ("armor",),
    "defence": ("defense",),
    "colour": ("color",),
    "picture": ("image", "art", "artwork", "картинка"),
}


def sheet_kinds(design: Design) -> list[Kind]:
    """List the design's kinds of thing that fit a sheet: those with a name, and with no table inside."""
    return [kind for kind in kinds_of(design) if kind.is_named and not kind.field_of_kind("rows")]


def sheet_kind(design: Design, name: str) -> Kind:
    """Return the kind that has this key or title, or refuse by naming those that a sheet can list."""
    kinds = sheet_kinds(design)
    for kind in kinds:
        if keyword(name).replace("-", "_") in map(keyword, (kind.key, kind.title, kind.noun)):
            return kind
    keys = [kind.key for kind in kinds]
    raise InputError(
        f"A sheet cannot list {shown(name)} for {design.game.title}.{did_you_mean(name, keys)} "
        f"It can list {listed(keys, None, 'or')}."
    )


def columns_of(kind: Kind) -> list[Field]:
    """List the columns that a sheet of this kind is written with."""
    return [*kind.fields, ID] if kind.shape == "table" else list(kind.fields)


def headings_of(kind: Kind) -> dict[str, list[str]]:
    """Give, for each column that can be read, the other words that may head it."""
    fields = (*columns_of(kind), *kind.short_forms)
    headings = {field.key: [field.label, *_SYNONYMS.get(field.key, ())] for field in fields}
    headings["name"] += [kind.noun, f"{kind.noun} name"]
    return headings
