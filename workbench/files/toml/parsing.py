"""This module parses TOML with messages for designers, and finds the line on which a key is written."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import tomli

from workbench.model.errors import InputError
from workbench.model.keyed_errors import KeyPath, shown
from workbench.model.spellings import respelled

MAX_NESTING = 16
MAX_LINES = 100_000
MAX_VALUES = 20_000

_LARGEST_NUMBER = 10**200

# Nothing after a repeat can fail, so none is tried twice. Possessive repeats go wrong before Python 3.11.5.
STRING_OR_COMMENT = re.compile(
    r'''"""(?:[^"\\]+|\\.?|"(?!""))*(?:"{3,5})?|"(?:[^"\\\n]+|\\.?)*"?'''
    r"""|'''(?:[^']+|'(?!''))*(?:'{3,5})?|'[^'\n]*'?|#[^\n]*""",
    re.DOTALL,
)
_TOO_DEEP = f"Lists and tables may be nested up to {MAX_NESTING} deep. Look for a missing closing bracket or quote."
_TOO_LONG = "A number has hundreds of digits. Shorten it."
_BRACKET = re.compile(r"[][{}]")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_REMEDIES = (
    ("Cannot overwrite|Cannot declare|Cannot redefine|Cannot mutate|Duplicate", "This is set twice. Keep one."),
    ("Invalid value", 'Put text in "quotes", and write a number in digits and a switch as true or false.'),
    ("Unescaped|Invalid hex|Escaped", "Inside quotes, write a backslash twice."),
    ("Illegal character '.n'", 'A closing quote is missing. Text of several lines goes between """ and """.'),
    ("Unclosed array", "A list needs a comma between its entries, and ] at its end."),
    ("Unclosed inline", "A table in braces needs a comma between its entries, and } at its end."),
    (
        "Invalid initial character|Expected ']",
        'A name with spaces or non-Latin letters goes in quotes, as in [maps."Ice Kingdom"]. Check the brackets too.',
    ),
    ("Expected newline", 'Write one "name = value" on a line, with any text in quotes. A comment starts with #.'),
    ("", 'A line should be "name = value", a [heading] or a # comment.'),
)


class TomlText:
    """A `TomlText` is the text of a TOML file, which messages call `source`."""

    def __init__(self, text: str, source: str) -> None:
        self.text = text
        self.source = source

    def parse(self) -> dict[str, Any]:
        """Return the text's data, or refuse it with the line, the cause and a remedy."""
        self._refuse_length()
        try:
            data = tomli.loads(self.text)
        except tomli.TOMLDecodeError as error:
            raise InputError(self._explain(str(error))) from None
        except (RecursionError, ValueError) as error:
            cause = _TOO_DEEP if isinstance(error, RecursionError) else _TOO_LONG
            raise InputError(f"{self.source}, line {self._first_unreadable_line()}: {cause}") from None
        self._refuse_excess(data, ())
        return data

    def place(self, path: KeyPath, text_line: int | None = None) -> str:
        """Return the source, with the line of the key at `path`, or else of the nearest table that holds it."""
        for length in range(len(path), 0, -1):
            if line := self._key_lines.get(path[:length]) or self._respelled_lines.get(path[:length]):
                if text_line is not None and length == len(path):
                    line += self._lines_into_text(line, text_line)
                return f"{self.source}, line {line}"
        return self.source

    def statements(self) -> Iterator[tuple[str, str]]:
        """Yield each heading, `key = value`, comment or blank line of a valid text, and its skeleton."""
        start = depth = 0
        for line in re.finditer(r".*\n|.+", self._skeleton):
            for bracket in _BRACKET.findall(line[0]):
                depth += 1 if bracket in "[{" else -1
            if depth == 0 or line.end() == len(self.text):
                yield self.text[start : line.end()], self._skeleton[start : line.end()]
                start = line.end()

    @cached_property
    def _lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _skeleton(self) -> str:
        return skeleton_of(self.text)

    @cached_property
    def _key_lines(self) -> dict[KeyPath, int]:
        """The parser keeps no positions, so this walks the statements of a text that it has accepted."""
        lines: dict[KeyPath, int] = {}
        entries: Counter[KeyPath] = Counter()
        table: KeyPath = ()
        line = 1
        for written, bare in self.statements():
            if bare.strip():
                if bare.lstrip().startswith("["):
                    path = table = keys_of(written)
                    if bare.lstrip().startswith("[["):
                        entries[table] += 1
                        path = table = (*table, entries[table] - 1)
                else:
                    path = table + keys_before_value(written)
                for length in range(min(len(path), MAX_NESTING + 1)):
                    lines.setdefault(path[: length + 1], line)
            line += written.count("\n")
        return lines

    @cached_property
    def _respelled_lines(self) -> dict[KeyPath, int]:
        return {
            tuple(respelled(key) if isinstance(key, str) else key for key in path): line
            for path, line in self._key_lines.items()
        }

    def _lines_into_text(self, key_line: int, text_line: int) -> int:
        _, quotes, rest = self._lines[key_line - 1].replace("'''", '"""').partition('"""')
        # TOML drops a line break that follows the opening quotes at once.
        return text_line + (not rest) if quotes else 0

    def _refuse_length(self) -> None:
        """Refuse a long text before it is parsed, which takes seconds over a huge list."""
        if self.text.count("\n") > MAX_LINES:
            raise InputError(f"{self.source} has more than {MAX_LINES:,} lines. Delete some, such as a saved game.")
        if sum(map(self._skeleton.count, "=,.[{")) > MAX_VALUES:
            raise InputError(
                f"{self.source} has more than {MAX_VALUES:,} keys and values. Remove some, or look for a missing quote."
            )

    def _refuse_excess(self, value: Any, path: KeyPath) -> None:
        if isinstance(value, dict | list):
            if len(path) > MAX_NESTING:
                raise InputError(f"{self.place(path)}: {_TOO_DEEP}")
            for key, each in value.items() if isinstance(value, dict) else enumerate(value):
                self._refuse_excess(each, (*path, key))
        elif isinstance(value, int) and abs(value) >= _LARGEST_NUMBER:  # Python could not write it back.
            raise InputError(f"{self.place(path)}: {_TOO_LONG}")

    def _first_unreadable_line(self) -> int:
        """Find the line that passed one of the parser's own limits, since it names none."""
        line = 1
        for written, _ in self.statements():
            try:
                tomli.loads(written)
            except (RecursionError, ValueError):
                break
            line += written.count("\n")
        return line

    def _explain(self, complaint: str) -> str:
        place = _PLACE.search(complaint)
        line = int(place[1]) if place and place[1] else self.text.rstrip().count("\n") + 1
        remedy = next(remedy for pattern, remedy in _REMEDIES if re.match(pattern, complaint))
        if unclosed := self._unclosed_text(line):
            line, remedy = unclosed, 'The text that starts here has no end. Close it with """ on a line of its own.'
        written = self._lines[line - 1]
        if re.search(r"(?:^|[=\[,.])\s*[“”„«‘’]|[”»’]\s*$", written):
            remedy = 'It has curly quotes, as word processors write them. Use straight ones: ".'
        elif odd := re.search(r"[^\S \t]|[\u200b\ufeff]", written):
            remedy = f"It has a special space at position {odd.start() + 1}. Type an ordinary one in its place."
        elif written.lstrip().startswith("```"):
            remedy = "Delete the lines of backticks that came along when the design was copied."
        elif re.search(r"=\s*[−–—]", written):
            remedy = "It has a dash for a minus sign. Use the keyboard's plain -."
        return f"{self.source}, line {line}: {shown(written.strip())} is not valid TOML. {remedy}"

    def _unclosed_text(self, error_line: int) -> int | None:
        """Find the line of triple quotes that run to the file's end or to the next text's opening."""
        for found in STRING_OR_COMMENT.finditer(self.text):
            quotes = found[0][:3]
            if quotes in ('"""', "'''") and not re.search(rf"[^=\s]\s*{quotes}\Z|^\s*{quotes}\Z", found[0][3:]):
                line = self.text.count("\n", 0, found.start()) + 1
                return line if line <= error_line else None
        return None


def skeleton_of(text: str) -> str:
    """Return the text with comments blanked and strings masked, every character in its place."""
    return STRING_OR_COMMENT.sub(lambda found: (" " if found[0][0] == "#" else "_") * len(found[0]), text)


def keys_before_value(statement: str) -> KeyPath:
    """Return the parts of the dotted key of a `key = value` statement."""
    return keys_of(statement[: skeleton_of(statement).index("=")] + "= 0")


def keys_of(statement: str) -> KeyPath:
    """Return the parts of the dotted key in one heading or one statement with a plain value."""
    keys = []
    node: Any = tomli.loads(statement)
    while isinstance(node, dict) and node:
        [(key, node)] = node.items()
        keys.append(key)
    return tuple(keys)
