"""This module finds the things that sentences name, and renames them in a designer's text."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from engine.abilities.sentences import Sentence
from workbench.model.errors import InputError, did_you_mean
from workbench.model.keyed_errors import shown
from workbench.model.sentences.grammar import Stuck, parts_of
from workbench.model.sentences.tokens import NAME, Token, plain_dashes
from workbench.model.sentences.words import NameGap, Names, Vocabulary
from workbench.model.text import folded
from workbench.model.wording import listed

_ARTICLE = re.compile(r"\A\s*(?:the|an?)\s+", re.IGNORECASE)
_NEEDS_NO_QUOTES = re.compile(r"(?!d[0-9]+-)[^\W\d][\w-]*(?::[A-Z]{1,3}[0-9]+)?")
_DIE = re.compile(r"d[0-9]+(?![0-9_-])")


def find_name(typed: str, kind: str, names: Names) -> str:
    """Return what a `Phrase` holds for the thing that was typed by its id or its name, or refuse it by name."""
    known = names.known.get(kind, {})
    bare = _ARTICLE.sub("", typed)
    for attempt in (typed, bare):
        if attempt in known:
            return attempt
        wanted = _plain(attempt)
        found = [value for value in known if _plain(value) == wanted]
        found = found or [value for value, name in known.items() if _plain(name) == wanted]
        if len(found) > 1:
            raise InputError(f"{shown(typed)} could be {listed(map(quoted, found), last='or')}. Write one of those.")
        if found:
            return found[0]
    if kind in names.finders:
        return names.finders[kind](re.sub(r"\s*:\s*", ":", typed.strip()))
    hint = did_you_mean(bare, [*known.values(), *known])
    hint = hint or (f" The {kind}s are {listed(map(quoted, known))}." if known else f" This design has no {kind}s.")
    raise InputError(f"There is no {kind} called {shown(typed)}.{hint}")


def quoted(name: str) -> str:
    """Write a name as a sentence has it, in quotes unless it is one plain word."""
    if _NEEDS_NO_QUOTES.fullmatch(name) and not _DIE.match(name):
        return name
    return f"'{name}'" if re.search('["“”„«»]', name) else f'"{name}"'


def named(sentences: Iterable[Sentence], vocabulary: Vocabulary) -> Iterator[tuple[str, str]]:
    """Yield the kind and the id of all that the sentences name, in reading order: ("item", "boots"), ("spot", "A4")."""
    for sentence in sentences:
        for phrase in sentence.phrases():
            for _, gap, argument in vocabulary[phrase.word].filled(phrase):
                if isinstance(gap, NameGap):
                    yield gap.kind, str(argument)


def names_in(text: str, vocabulary: Vocabulary) -> Iterator[tuple[str, Token]]:
    """Yield the kind and the token of each name in a text, known or not. A text that is no sentence has none."""
    whole = parts_of(text, vocabulary)
    gaps = {word.key: [gap for gap in word.gaps if isinstance(gap, NameGap)] for word in vocabulary.words}
    for part in () if isinstance(whole, Stuck) else whole.walk():
        tokens = [token for token in part.tokens if token.type == NAME]
        yield from ((gap.kind, token) for gap, token in zip(gaps.get(part.key, ()), tokens, strict=True))


def renamed(text: str, vocabulary: Vocabulary, names: Names, kind: str, new_by_old: Mapping[str, str]) -> str:
    """Return the text with new names for things of one kind, and all else as it was typed.

    `names` are those from before the change, and `new_by_old` has what a `Phrase` holds for each thing.
    """
    for found, token in reversed(list(names_in(text, vocabulary))):
        with suppress(InputError):
            if found == kind and (old := find_name(token.text, kind, names)) in new_by_old:
                text = text[: token.span.start] + quoted(new_by_old[old]) + text[token.span.end :]
    return text


def _plain(name: str) -> str:
    return folded(plain_dashes(name).replace("_", " "))
