"""Random damage to texts, to a design's data and to scripts, made of pieces that the readers give a meaning."""

import copy
import datetime
import re

from workbench.files.script_text import quoted

SCRAPS = [*"\"'[]{}=.,#\\\n\r\t :-0xЖ“»\0\u200b\u2028²٣", '"""', "'''", "[[", "]]", "true", "nan", "[maps]", "\\u0000"]
SCRAPS += ["a.b = 1\n", "1e999", "0x" + "f" * 50, "%", "\ufeff", "\U0001f409"]
VALUES = [True, False, -1, 0, 1, 2, 64, 512, 999, 2**31, 10**30, 0.5, float("nan"), float("inf"), datetime.date.min]
VALUES += ["", " ", ":", "\0", "\n", "A0", "A1", "ZZZ9999", "arena:A1", "home1", "main", "handbook", "gun", "W" * 3000]
VALUES += [[], [[]], [{}], ["A1"], {}, {"": {}}, {"a": 1}]
NUMBERS = ["0", "1", "1", "2", "3", "6", "7", "12", "60", "999", "-1", "1.5", "²", "1000000", "2147483648", "9" * 40]
ITEMS = ["canoe", "elephant", "ticket", "crown", "handbook", "fire_sword", "tear", "none"]

#: What each game's scripts can say. A word in capitals stands for any of its kind.
ACTIONS = {
    "quest": "move CELL|move CELL card=CARD|move CELL opponent=CARD|ride CELL|shoot WHO|rob WHO|arrest WHO|buy ITEM|"
    "buy ITEM N|sell ITEM|sell ITEM N|ask|ask cache=CELL|duel WHO|bet N on WHO|end|roll|board|challenge WHO|accept|"
    "refuse|pass",
    "skirmish": "heal WHO|magic|draw|draw card=CARD|cast CARD on WHO|move WHO to CELL|move WHO to CELL without=WHO|"
    "fall WHO|stand CELL|shoot WHO at WHO|hold|fight WHO with WHO|flee CELL|dig|dig card=CARD|give WHO|end|roll|"
    "select WHO|select WHO without=WHO,WHO|leave WHO|go CELL",
}
EXPECTATIONS = {
    "quest": "WHO at=CELL|WHO gems=N|WHO items=ITEM,ITEM|WHO wanted=N skips=N|winner=WHO",
    "skirmish": "WHO at=CELL|WHO health=gone|WHO hull=N group=N|PLAYER points=N cards=N|winner=PLAYER",
}
SET_UPS = {
    "quest": "hero A at=CELL|hero B gems=N tears=N|hero C at=CELL items=ITEM,ITEM skips=N|hero CARD wanted=yes",
    "skirmish": "place PLAYER CARD at=CELL|place PLAYER CARD N at=CELL",
}


def to_text(rng, text):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice([*SCRAPS, ""]) + text[at + rng.choice([0, 0, 1, 9]) :]
    content = text.encode()
    return content if rng.random() < 0.9 else content[: rng.randrange(len(content) + 1)] + rng.randbytes(2)


def _slots(node):
    for key in range(len(node)) if isinstance(node, list) else node if isinstance(node, dict) else ():
        yield node, key
        yield from _slots(node[key])


def to_data(rng, data):
    for _ in range(rng.randint(1, 2)):
        # By section first, or the many rules would take most of the damage.
        section = rng.choice(list(data))
        holder, key = rng.choice([(data, section), *_slots(data[section])])
        other_holder, other_key = rng.choice(list(_slots(data)))
        value, other, way = holder[key], copy.deepcopy(other_holder[other_key]), rng.randrange(6)
        if way == 0:
            del holder[key]
        elif way == 1 and isinstance(holder, list):
            holder.extend(copy.deepcopy([value] * rng.choice([1, 70])))
        elif way == 1:
            holder[rng.choice([key.upper(), str(other_key), "", "\0", "A1"])] = holder.pop(key)
        elif way == 2:
            holder[key] = other
        elif way == 3 and isinstance(value, str) and value:
            at = rng.randrange(len(value))
            holder[key] = value[:at] + rng.choice(".#~=^x12$TNCJ\n") + value[at + 1 :]
        else:
            holder[key] = copy.deepcopy(rng.choice(VALUES))
    return data


def _filled(rng, forms, design, players, figures):
    entries = (entry for value in design.data().values() if isinstance(value, list) for entry in value)
    cards = [entry["name"] for entry in entries if isinstance(entry, dict)]
    cells = [str(cell) for grid in design.maps for cell in grid.cells()]
    kinds = {
        "CELL": rng.choice([cells] * 4 + [["shop", "home1", "home4", "arena:A1", "arena:B1", "Z99", "a:A1", ""]]),
        "PLAYER": players,
        "WHO": figures or players * 4 + cards[-3:],
        "CARD": cards,
        "ITEM": ITEMS,
        "N": NUMBERS,
    }
    return re.sub(r"CELL|PLAYER|WHO|CARD|ITEM|N", lambda kind: quoted(rng.choice(kinds[kind[0]])), rng.choice(forms))


def random_line(rng, design, position):
    """An action or an expectation that is well formed, and seldom legal."""
    players, game = list(position.players), design.game_name
    figures = [figure["name"] for army in position.summary().get("armies", ()) for figure in army["figures"]]
    if rng.random() < 0.1:
        return f"expect {_filled(rng, EXPECTATIONS[game].split('|'), design, players, figures)}"
    opponents = [opponent["name"] for opponent in design.data().get("opponents", ())]
    actor = rng.choice(players + opponents) if rng.random() < 0.3 else players[position.actor or 0]
    dice = f" dice={','.join(rng.choices(NUMBERS[1:8], k=rng.randint(1, 4)))}" * (rng.random() < 0.2)
    return f"{quoted(actor)} {_filled(rng, ACTIONS[game].split('|'), design, players, figures)}{dice}"


def to_script(rng, text, design):
    lines, words = text.split("\n"), text.split()
    players = list(design.game.seats(design))
    for _ in range(rng.randint(1, 3)):
        at, way = rng.randrange(len(lines)), rng.randrange(7)
        if way == 0:
            lines[at] = ""
        elif way == 1:
            lines.insert(at, rng.choice(lines))
        elif way == 2:
            lines[at] = to_text(rng, lines[at]).decode(errors="replace")
        elif way == 3:
            own = lines[at].split(" ")
            own[rng.randrange(len(own))] = rng.choice(words + NUMBERS)
            lines[at] = " ".join(own)
        elif way == 4:
            lines[at:] = [re.sub(r" (dice|card|opponent)=.*", "", line) for line in lines[at:]]
        elif way == 5:
            lines.insert(0, f"set {rng.choice(design.parameters).name}={rng.choice(NUMBERS)}")
        else:
            forms = SET_UPS[design.game_name].split("|")
            rng.shuffle(forms)
            set_up = [_filled(rng, [form], design, players, []) for form in forms[: rng.randint(1, 4)]]
            lines = set_up + [line for line in lines if not line.startswith(("hero ", "first "))]
    return "\n".join(lines)
