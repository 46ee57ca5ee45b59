"""This module holds the mistake of a sentence that cannot be read."""

from typing import NamedTuple

from workbench.model.errors import InputError

_AROUND = 40  # letters that a message quotes on each side of the place


class Span(NamedTuple):
    """A `Span` is a stretch of a sentence's text, from `start` up to `end`."""

    start: int
    end: int


class SentenceError(InputError):
    """A `SentenceError` says why a sentence cannot be read. Its message quotes the text with the place marked."""

    def __init__(self, text: str, span: Span, cause: str) -> None:
        super().__init__(text, span, cause)
        self.text = text
        self.span = span
        #: The cause and the remedy, for a page that marks the place itself.
        self.cause = cause
        #: Which of a thing's sentences it is, from 0.
        self.index = 0

    def __str__(self) -> str:
        start, end = self.span
        before, marked, after = self.text[:start], self.text[start:end], self.text[end:]
        quote = "".join(
            (
                before if len(before) <= _AROUND else f"...{before[-_AROUND:]}",
                f"▶{marked}◀" if len(marked) <= _AROUND else f"▶{marked[:_AROUND]}...◀",
                after if len(after) <= _AROUND else f"{after[:_AROUND]}...",
            )
        )
        return f'In "{"".join(each if each.isprintable() else " " for each in quote)}": {self.cause}'
