"""However a design is damaged, it opens as a design that reads back, or is refused by name."""

import random

from tests.designs import HANDBOOK, SMALL, card
from workbench.files.designs.reading import design_from_data, parse_design
from workbench.model.errors import InputError

WHOLE = (
    'railway = ["D1",\n  "J1"] # [ring]\n'
    + SMALL.read_text(encoding="utf-8")
    + HANDBOOK
    + card('go = "home"')
    + '[rules]\nmove.die = 8\n[items.canoe]\nprice = 3\n[[opponents]]\nname = "Imp"\ntears = 2\n'
    + "[scripts.a]\ntext = '''\n[x] = \"\n'''\n"
)
SCRAPS = [*"\"'[]{}=.,#\\\n\t :-0xЖ“\0", '"""', "'''", "[[", "]]", "true", "nan", "[maps]", "\\u0000", "a.b = 1\n"]
VALUES = [None, True, -1, 10**30, 0.5, float("nan"), "", " ", ":", "\0", "A0", [], [[]], [{}], {}, {"": {}}, {"a": 1}]


def outcome(read, content):
    try:
        design = read(content, "mine.toml")
    except InputError as refusal:
        assert str(refusal).startswith("mine.toml")
        return "refused"
    assert design_from_data(design.data(), "mine.toml") == design
    return "opened"


def damaged_text(chance):
    text = WHOLE
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice([*SCRAPS, ""]) + text[at + chance.choice([0, 0, 1, 9]) :]
    return text.encode()


def slots(node):
    for key in range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ():
        yield node, key
        yield from slots(node[key])


def test_damaged_text_is_opened_or_refused():
    chance = random.Random(1)
    assert {outcome(parse_design, damaged_text(chance)) for _ in range(1500)} == {"opened", "refused"}


def test_every_odd_value_in_every_place():
    data = parse_design(WHOLE, "mine.toml").data()
    outcomes = set()
    for holder, key in list(slots(data)):
        right = holder[key]
        for value in VALUES:
            holder[key] = value
            outcomes.add(outcome(design_from_data, data))
        holder[key] = right
    assert outcomes == {"opened", "refused"}
