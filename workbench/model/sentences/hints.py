"""This module explains why a text is no sentence, with the nearest words and an example."""

from difflib import SequenceMatcher

from workbench.model.errors import did_you_mean, nearest
from workbench.model.keyed_errors import shown
from workbench.model.sentences.errors import SentenceError, Span
from workbench.model.sentences.grammar import END, FRAME_WORDS, Stuck, expected_after, spelled
from workbench.model.sentences.tokens import AMOUNT, MARKS, NAME, terminal
from workbench.model.sentences.words import GAP, BonusesGap, Scope
from workbench.model.wording import listed

_COMMA, _SEMICOLON, _COLON = (MARKS[mark] for mark in ",;:")
_SIGNS = {AMOUNT: "a number", NAME: "a name", _COMMA: "a comma", _COLON: "a colon", _SEMICOLON: "a semicolon"}
_MOST_LISTED = 6
_ROLL = "roll 1-3: EFFECTS; 4-6: EFFECTS"
_CHOOSE = "choose: EFFECTS; EFFECTS"


def unreadable(text: str, stuck: Stuck, scope: Scope) -> SentenceError:
    """Return the error for a text that the grammar does not know."""
    token, last = stuck.token, stuck.read[-1].span.end if stuck.read else 0
    span = token.span if token else Span(last, last)
    if token is None and not stuck.read:
        return SentenceError(text, span, f"The sentence is empty. For example: {_example_of_kind(scope)}.")
    expected = expected_after(stuck.read, scope.vocabulary)
    example = _example(text, stuck, scope)
    if token and END in expected and (advice := _after_an_effect(token.type)):
        return SentenceError(text, span, advice)
    if token and _COLON not in expected and token.type in map(terminal, ("roll", "choose")) and _in_fork(stuck):
        return SentenceError(text, span, 'A sentence has at most one "roll" or "choose". Write a second sentence.')
    if _COLON in expected and not (token and nearest(token.text, FRAME_WORDS)):
        return SentenceError(text, span, f"A colon comes next, and then the effects. For example: {example}.")
    words = [word for type_, word in _spellings(scope).items() if type_ in expected]
    wanted = [*(sign for type_, sign in _SIGNS.items() if type_ in expected), *(f'"{word}"' for word in words)]
    cause = f"{shown(token.text)} cannot stand here." if token else "The sentence ends too soon."
    hint = did_you_mean(token.text, words) if token else ""
    if not hint and len(wanted) > _MOST_LISTED:
        hint = f" Go on with a word such as {listed(_nearest_first(wanted, token.text if token else ''), last='or')}."
    elif not hint and wanted:
        hint = f" Go on with {listed(wanted, last='or')}."
    return SentenceError(text, span, f"{cause}{hint} For example: {example}.")


def _after_an_effect(type_: str) -> str:
    if type_ in (terminal("and"), terminal("then")):
        return "Put a comma between two effects, with no other word."
    if type_ == terminal("if"):
        return 'A condition comes first, with a colon after it: "if CONDITION: EFFECTS".'
    if type_ == _SEMICOLON:
        return "Put a comma between two effects. A semicolon only parts the branches of a roll or a choice."
    return ""


def _in_fork(stuck: Stuck) -> bool:
    return any(token.type in (terminal("roll"), terminal("choose")) for token in stuck.read)


def _nearest_first(words: list[str], typed: str) -> list[str]:
    words = [word for word in words if word.startswith('"') and len(word) > len('"at"')]
    return sorted(words, key=lambda word: -SequenceMatcher(None, typed.lower(), word).ratio())[:_MOST_LISTED]


def _spellings(scope: Scope) -> dict[str, str]:
    """Return a spelling for the terminal of each word that this kind of thing may have."""
    words = [word for word in scope.vocabulary.words if word.fits(scope.kind)]
    plain = [each for word in words for each in spelled(word) if each != GAP]
    plain += [each for word in words for gap in word.gaps if isinstance(gap, BonusesGap) for each in gap.bonuses]
    plain += [each for who in scope.vocabulary.whos for each in who.form.split()]
    spellings: dict[str, str] = {}
    for each in (*plain, *FRAME_WORDS):
        spellings.setdefault(terminal(each), each)
    return spellings


def _example(text: str, stuck: Stuck, scope: Scope) -> str:
    """Return the example that is most like the phrase in which the reading stopped."""
    start = max((token.span.end for token in stuck.read if token.type in MARKS.values()), default=0)
    typed = text[start : stuck.token.span.end + 12 if stuck.token else None].strip().lower()
    examples = [word.example for word in scope.vocabulary.words if word.fits(scope.kind) and word.role != "when"]
    examples.append(scope.vocabulary.kind(scope.kind).example)
    if scope.vocabulary.forks:
        examples += [_ROLL, _CHOOSE]
    likeness, best = max((SequenceMatcher(None, typed, each[: len(typed) + 6]).ratio(), each) for each in examples)
    return f'"{best}"' if likeness > 0.45 else _example_of_kind(scope)


def _example_of_kind(scope: Scope) -> str:
    return f'"{scope.vocabulary.kind(scope.kind).example}"'
