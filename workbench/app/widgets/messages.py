"""Words a message for the screen, where a rule goes by the label of its control and not by its key in a file."""

import re

from workbench.app.widgets.text import plain
from workbench.model.design import GAMES

# Words in quotes are the designer's, and a key before an equals sign is something to type.
_QUOTE_OR_KEY = re.compile(r'"[^"\n]*"|“[^”\n]*”|(?<![\w./\\-])[a-z_]+(?:\.[a-z_]+)+(?![\w=])')
_LINE_OF_A_FILE = re.compile(r", line \d+: ")


def on_screen(message: object) -> str:
    """The message with labels in place of rules' keys. One about a line of a file or a script keeps that line's key."""
    labels = {rule.name: f"“{rule.label}”" for name in GAMES for rule in GAMES[name].parameters}
    return "\n".join(
        line if _LINE_OF_A_FILE.search(line) else _QUOTE_OR_KEY.sub(lambda found: labels.get(found[0], found[0]), line)
        for line in str(message).split("\n")
    )


def plain_message(message: object) -> str:
    """Markdown for an error or a warning."""
    return plain(on_screen(message))
