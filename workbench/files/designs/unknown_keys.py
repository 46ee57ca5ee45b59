"""This module judges the keys that no table knows. Passing over one would give the figures of another design."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from engine.common.parameters import Parameter
from workbench.files.designs.own_words import OwnWordsTable
from workbench.files.designs.table_schema import UnknownKey, describe
from workbench.files.toml.parsing import TomlText
from workbench.files.toml.style import is_table_list
from workbench.model.design import NEWEST_FORMAT, Game
from workbench.model.errors import nearest
from workbench.model.keyed_errors import OWN, KeyedError, KeyPath, Slip, kind_of_place, leaves, shown
from workbench.model.rule_values import names_to_offer, nearest_rule, rule_hint
from workbench.model.spellings import keyword, respelled
from workbench.model.wording import counted

#: The search for a near key takes time, so only this many unknown keys get one.
_MOST_HINTED = 50

#: Whether a top-level key of the game would read this value whole.
Fits = Callable[[str, Any], bool]


def slips_in(
    unknown: Iterable[UnknownKey],
    data: Mapping[str, Any],
    game: Game,
    parameters: Sequence[Parameter],
    toml: TomlText,
    fits: Fits,
) -> tuple[Slip, ...]:
    """Return one slip for each unknown key, however many entries of a list have it."""
    alike: dict[KeyPath, list[UnknownKey]] = {}
    rule_names = names_to_offer(parameters)
    for key in unknown:
        if not key.once_ignored:
            _refuse_misplaced(key, game, rule_names)
        alike.setdefault(kind_of_place(key.path), []).append(key)
    slips = []
    for number, (first, *others) in enumerate(alike.values()):
        cause, meant = "is not a key that the workbench knows.", ""
        if first.once_ignored:
            cause = first.once_ignored
        elif number < _MOST_HINTED:
            cause, meant = _rule_cause(first, rule_names) if _is_among_rules(first) else _cause(first, data, game, fits)
        name = str(first.path[-1])
        subject = shown(_written_rule(first)) if _is_among_rules(first) else describe(first.path, data)
        again = f" It is in {counted(len(others), 'more place')}." if others else ""
        own = f"If it is a note of your own, call it {shown(OWN + name)}."
        if first.once_ignored:
            own = (
                f'To play with it, write "format = {NEWEST_FORMAT}" at the top of the file. '
                f"To play as before, call it {shown(OWN + name)}."
            )
        message = f"{toml.place(first.path)}: {subject} {cause}{again} {own}"
        slips.append(Slip(message, tuple(key.path for key in (first, *others)), meant, bool(first.once_ignored)))
    return tuple(slips)


def belongs_at_top(key: str) -> str:
    """Return the message for a top-level key that was written under a heading."""
    return f"{shown(key)} is under a heading that it does not belong to. Move it above the file's first [heading]."


def _is_among_rules(key: UnknownKey) -> bool:
    return not key.known


def _written_rule(key: UnknownKey) -> str:
    return ".".join(map(str, key.path[key.path[0] == "rules" :]))


def _rule_cause(key: UnknownKey, known: Sequence[str]) -> tuple[str, str]:
    name = keyword(_written_rule(key))
    return f"is not a rule.{rule_hint(name, known)}", nearest_rule(name, known)


def _cause(key: UnknownKey, data: Mapping[str, Any], game: Game, fits: Fits) -> tuple[str, str]:
    """Return the rest of a sentence on the key, and the known key that it can be renamed to, if any."""
    name, at_top = str(key.path[-1]), len(key.path) == 1
    known = key.known + game.keys if at_top else key.known
    meant = nearest(keyword(name), game.keys if at_top and is_table_list(key.value) else known)
    # Any text would fit `goals`, so only tables are known by their shape.
    if not meant and at_top and key.value and (isinstance(key.value, dict) or is_table_list(key.value)):
        meant = next((each for each in game.keys if fits(each, key.value)), "")
    if not meant:
        return f"is not a key that the workbench knows. The keys here are {', '.join(known)}.", ""
    holder: Any = data
    for part in key.path[:-1]:
        holder = holder[part]
    # Two lists or tables can be joined, but of two values only the designer knows which is meant.
    can_rename = meant not in holder or isinstance(key.value, list | dict)
    if meant in holder and respelled(name) == meant:
        return f'is given twice, as {shown(name)} and as "{meant}". Keep one.', meant * can_rename
    if not can_rename:
        return f'is not a key that the workbench knows, and the nearest, "{meant}", is given too. Keep one.', ""
    if not name.isascii() and keyword(name) == meant:
        return f'has a letter that only looks Latin. Type "{meant}", in small Latin letters.', meant
    return f'is not a key that the workbench knows. Did you mean "{meant}"?', meant


def _refuse_misplaced(key: UnknownKey, game: Game, rule_names: Sequence[str]) -> None:
    """Refuse a known key under the wrong heading. It needs moving, and no other name would mend it."""
    name = str(key.path[-1])
    if _is_among_rules(key):
        match keyword(_written_rule(key)).split("."):
            case [first, *_] if first in (*game.keys, "name", "notes", *OwnWordsTable.model_fields) and not any(
                each.startswith(f"{first}.") for each in rule_names
            ):
                raise KeyedError(belongs_at_top(first), key.path)
            case [kind, *thing, "name" | "does" | "flavour" | "icon" as last] if thing and kind in game.keys:
                raise KeyedError(f"{shown(last)} is not a rule. Move it to its thing's own table.", key.path)
        return
    if len(key.path) == 1 and keyword(name) in key.known:
        return
    for path, _ in leaves({name: key.value}):
        if (rule := keyword(".".join(path)).removeprefix("rules.")) in rule_names:
            raise KeyedError(f"{rule} is a rule. Move it under the heading [rules].", (*key.path[:-1], *path))
    if name in game.keys and not nearest(name, key.known):
        raise KeyedError(belongs_at_top(name), key.path)
