"""This module has the rest of a design follow its edited things: what names them, their painted cells, and scripts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.common.grid import Map
from workbench.editing.declarations import editor_of, kinds_of
from workbench.editing.kinds import Kind, Thing
from workbench.editing.mentions import Mention, mentions_in, rewrite_mentions
from workbench.editing.script_renaming import RULE
from workbench.editing.thing_lists import id_or_none, things_of
from workbench.model.design import Design, Renaming
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.spellings import keyword
from workbench.model.text import folded, latin_twins
from workbench.model.wording import listed


@dataclass(frozen=True)
class KindChange:
    """A `KindChange` is one kind's things before an edit and after it."""

    design: Design
    kind: Kind
    before: Sequence[Thing]
    after: Sequence[Thing]
    #: What became of each thing that is left, by its old id.
    became: dict[str, Thing]

    @property
    def renamed(self) -> list[tuple[Thing, Thing]]:
        """These are the things whose id or name is another now, each as it was and as it is."""
        pairs = ((old, self.became[old.id]) for old in self.before if old.id in self.became)
        return [(old, new) for old, new in pairs if (old.id, old.name) != (new.id, new.name)]

    def meant(self, mention: Mention) -> Thing | None:
        """Return the thing that a mention named before the edit, if it is of this kind."""
        old_id = id_or_none(mention.name, self.kind, self.before) if mention.kind == self.kind.key else None
        return next((thing for thing in self.before if thing.id == old_id), None)


def refuse_lost_names(change: KindChange, data: dict[str, Any]) -> None:
    """Refuse to delete a thing that something in the data still names, unless another bears its name."""
    if len(change.became) == len(change.before):
        return
    editor, names = editor_of(change.design.game), {folded(thing.name) for thing in change.after}
    holders: dict[str, list[str]] = {}
    for found in mentions_in(data, editor.all_references):
        thing = change.meant(found.mention)
        if thing and thing.id not in change.became and folded(thing.name) not in names:
            holders.setdefault(thing.name, []).append(found.holder)
    for name, found_in in holders.items():
        users = list(dict.fromkeys(found_in))
        raise InputError(
            f"{shown(name)} cannot be deleted yet. It is named by {listed(users)}. "
            f"Change or delete {'that' if len(users) == 1 else 'those'} first."
        )


def follow_names(change: KindChange, data: dict[str, Any]) -> None:
    """Rewrite each mention in the data that would no longer find its thing."""
    kind, after = change.kind, change.after

    def new_name(mention: Mention) -> str | None:
        old = change.meant(mention)
        new = change.became.get(old.id) if old else None
        if old is None or new is None or id_or_none(mention.name, kind, after) == new.id:
            return None
        by_id = kind.shape == "table" and keyword(mention.name) == keyword(old.id)
        return new.id if by_id or id_or_none(new.name, kind, after) != new.id else new.name

    if change.renamed:
        rewrite_mentions(data, editor_of(change.design.game).all_references, new_name)


def follow_symbols(change: KindChange, data: dict[str, Any]) -> None:
    """Repaint the cells of a kind whose symbol is changed. Those of a deleted kind become plain ground."""
    if (field := change.kind.field_of_kind("symbol")) is None:
        return
    design, key = change.design, field.key
    old_symbols = {change.became[old.id].id: old.values[key] for old in change.before if old.id in change.became}
    kept = [thing for thing in change.after if old_symbols.get(thing.id) == thing.values[key]]
    taken = {folded(symbol.char): symbol.name for symbol in design.game.standard_legend}
    # A file may give a kind a symbol that is in use. The cells are then the first owner's.
    owners = dict.fromkeys(taken, "")
    swaps = {}
    for old in change.before:
        if owners.setdefault(folded(old.values[key]), old.id) == old.id:
            new = change.became.get(old.id)
            swaps[latin_twins(old.values[key])] = new.values[key] if new else design.legend[0].char
    for thing in (*kept, *(thing for thing in change.after if thing not in kept)):
        symbol = thing.values[key]
        if thing not in kept and folded(symbol) in taken:
            raise InputError(f"{shown(symbol)} is in use for {shown(taken[folded(symbol)])}. Choose another symbol.")
        taken.setdefault(folded(symbol), thing.name)
    for grid in design.maps:
        rows = tuple("".join(swaps.get(symbol, symbol) for symbol in row) for row in grid.rows)
        data["maps"][grid.name]["grid"] = Map(grid.name, rows).text


def script_renaming(change: KindChange, edited: Design) -> Renaming:
    """Return the words that scripts must change. They keep one that still names another thing, of any kind."""
    kind, renamed = change.kind, change.renamed
    if not renamed:
        return {}
    same_name = [old for old in change.before if old.id in change.became and change.became[old.id].name == old.name]
    in_use = {
        (role, folded(word))
        for each in kinds_of(edited)
        for thing in (same_name if each is kind else things_of(edited, each.key))
        for role, words in each.script_words(thing.id, thing.name).items()
        for word in words
    }
    renaming = {RULE: {f"{kind.key}.{old.id}": f"{kind.key}.{new.id}" for old, new in renamed if old.id != new.id}}
    for old, new in renamed:
        for role, words in kind.script_words(old.id, old.name).items():
            pairs = zip(words, kind.script_words(new.id, new.name)[role], strict=True)
            # An id that is also the name is followed as the id, which comes first.
            firsts = {folded(was): (was, now) for was, now in reversed(list(pairs))}
            changed = (pair for word, pair in firsts.items() if pair[0] != pair[1] and (role, word) not in in_use)
            renaming.setdefault(role, {}).update(changed)
    return renaming
