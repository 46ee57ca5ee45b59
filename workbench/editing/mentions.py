"""This module finds where a design's data names a thing or a cell, and writes other names there."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass
from typing import Any, NamedTuple

from workbench.editing.goal_texts import match_goal, unquoted
from workbench.editing.kinds import GoalForm, Kind
from workbench.model.keyed_errors import shown
from workbench.model.sentences.names import names_in, quoted
from workbench.model.sentences.words import Vocabulary

#: Stands in place of a kind's key where a cell is named, or a place by the designer's name for it.
CELL = "cell"


class Mention(NamedTuple):
    """A `Mention` is a name in a text, and the stretch that it takes there with any quotes."""

    #: The key of the kind of thing that it names, or `CELL`.
    kind: str
    name: str
    start: int
    end: int


#: Finds the names in a longer text, such as a sentence.
Finder = Callable[[str], Iterable[Mention]]


@dataclass(frozen=True)
class Reference:
    """A `Reference` is a key whose text, or list of texts, names things or cells. It follows them when they change."""

    #: The keys that lead to it, such as ("cards", "go"). A list on the way, and the key "*", mean every entry.
    path: tuple[str, ...]
    #: What holds the key, such as "portal card".
    noun: str
    #: What the whole text names: a kind's key or `CELL`. For a longer text, it is what finds the names in it.
    names: str | Finder
    _: KW_ONLY
    #: The holder's key whose value messages call it by.
    name_key: str = "name"


class Found(NamedTuple):
    """A `Found` is a mention in a design's data, and the words for what has it, such as `the card "Wolves"`."""

    mention: Mention
    holder: str


def in_sentences(vocabulary: Vocabulary, kinds: Mapping[str, str]) -> Finder:
    """Make a finder for a game's sentences. `kinds` says what each of the vocabulary's gaps names."""
    return lambda text: [Mention(kinds[gap], token.text, *token.span) for gap, token in names_in(text, vocabulary)]


def in_goals(forms: tuple[GoalForm, ...]) -> Finder:
    """Make a finder for goals of these forms."""

    def find(text: str) -> Iterator[Mention]:
        if found := match_goal(text, forms):
            form, match = found
            for gap in form.gaps:
                if gap.kind != "number":
                    yield Mention(gap.names or CELL, unquoted(match[gap.key]), *match.span(gap.key))

    return find


def references_of(kind: Kind, sentences: Finder) -> Iterator[Reference]:
    """Yield a reference for each field of a kind that can name something."""
    start = {"list": (kind.key,), "table": (kind.key, "*"), "texts": ()}[kind.shape]
    for field in kind.fields:
        path = (*start, field.key) if start else (kind.key,)
        if field.kind == "sentences":
            yield Reference(path, kind.noun, sentences)
        elif field.kind in ("goal", "goals"):
            yield Reference(path, kind.noun, in_goals(kind.goal_forms))
        elif field.names or field.kind == "cell":
            yield Reference(path, kind.noun, field.names or CELL)
        for column in field.columns:
            if column.names:
                yield Reference((*path, column.key), kind.noun, column.names)
            elif column.kind == "cell":  # A message on a cell calls the row by its first column: the unit "Orc".
                yield Reference((*path, column.key), field.key.removesuffix("s"), CELL, name_key=field.columns[0].key)


def mentions_in(data: Mapping[str, Any], references: Iterable[Reference]) -> Iterator[Found]:
    """Yield all that these references name in a design's data."""
    for reference in references:
        for table, name in _holders(data, reference):
            for text in _texts(table[reference.path[-1]]):
                called = text if table is data else name
                holder = f"the {reference.noun} {shown(called)}" if called else f"a {reference.noun}"
                yield from (Found(mention, holder) for mention in _mentions(text, reference))


def rewrite_mentions(
    data: dict[str, Any], references: Iterable[Reference], new_name: Callable[[Mention], str | None]
) -> None:
    """Put `new_name` in place of each mention for which it gives one, and leave all else as it was typed."""

    def rewritten(text: Any, reference: Reference) -> Any:
        for mention in reversed(_mentions(text, reference)) if isinstance(text, str) else ():
            if (name := new_name(mention)) is not None:
                written = name if isinstance(reference.names, str) else quoted(name)
                text = text[: mention.start] + written + text[mention.end :]
        return text

    for reference in references:
        key = reference.path[-1]
        for table, _ in _holders(data, reference):
            old = table[key]
            table[key] = (
                [rewritten(each, reference) for each in old] if isinstance(old, list) else rewritten(old, reference)
            )


def _texts(value: object) -> list[str]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, str)]


def _mentions(text: str, reference: Reference) -> list[Mention]:
    names = reference.names
    return [Mention(names, text, 0, len(text))] if isinstance(names, str) else list(names(text))


def _holders(data: Any, reference: Reference, depth: int = 0, name: Any = "") -> Iterator[tuple[dict[str, Any], Any]]:
    """Yield the tables that have the reference's key, each with its own name or else that of a table round it."""
    key = reference.path[depth]
    if isinstance(data, list):
        for entry in data:
            yield from _holders(entry, reference, depth, name)
    elif isinstance(data, dict) and key == "*":
        for own_id, entry in data.items():
            yield from _holders(entry, reference, depth + 1, own_id)
    elif isinstance(data, dict) and key in data:
        name = data.get(reference.name_key, name) if depth else ""
        if depth == len(reference.path) - 1:
            yield data, name
        else:
            yield from _holders(data[key], reference, depth + 1, name)
