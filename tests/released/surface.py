"""The names that programs may rely on: those that the product offers and the user docs show.

surface.txt has a line for each function, class, command and game. `uv run python -m tests.released.surface` adds to it.
"""

import contextlib
import inspect
import io
import json
import re
import tempfile
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from unittest import mock

import workbench
from tests.docs.manual import PAGES
from workbench.analysis.tuning import journal
from workbench.app.frame.navigation import SHARED_PAGES
from workbench.cli.main import all_commands, main
from workbench.files.designs.builtin import builtin_names

PINNED = Path(__file__).with_name("surface.txt")
DESIGNS = {game: Path(__file__).with_name("format_1") / f"{game}.toml" for game in ("quest", "skirmish")}
USER_DOCS = {page: text for page, text in PAGES.items() if not page.startswith("docs/developers/")}
ESTIMATE = {"value", "low", "high", "games"}
_KEYED_BY_NAME = ("figures", "charts", "tables", "against", "costs", "gain_by_price", "by_bot")
#: Q and S stand for the two designs, and G for a sheet of games.
RUNS = """
check Q --set game.first=4
reach Q --from home1 --roll 2
travel Q --from home1 --to shop
odds duel --tears 2 3
odds shot --dice 2 --armour 1
odds melee --first 1,1 --second 2
simulate Q --games 20
simulate S --games 20
findings Q --games 200 --set game.max_rounds=5
probe Q --games 8
compare Q --set start.gems=20 --games 20
sweep Q start.gems=5,10 --games 10
rank Q start.gems --games 10
tune ooo --target mean_rounds=..28 --change shop.secret_price=0..30:10 --games 1500
replay Q train
replay S stages
record Q
report S --games 20 -o report.html
print S --parts rules -o game.pdf
export Q -o map.csv
save Q -o design.zip
import map.csv -o new.toml
worth ooo canoe --games 8
train ladders
ways ladders --games 20
fix Q --games 200 --set game.max_rounds=5
armies legend --set army.points=20 --set game.max_rounds=10 --effort 0.05
deploy legend Horde Orc=2 -o army.toml
playtests ooo G --games 40
history export history
history restore history
"""


def runs():
    paths = {name[0].upper(): str(path) for name, path in DESIGNS.items()}
    paths["G"] = str(Path(__file__).with_name("games.csv"))
    return [[paths.get(word, word) for word in run.split()] for run in RUNS.strip().splitlines()]


def _output(words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main(words) in (0, 1), words
    return printed.getvalue()


def _arguments(name, function):
    """`0:design` is the first argument, `1:games=` an optional second one, and `workers=` is given by name."""
    parameters = (one for one in inspect.signature(function).parameters.values() if one.name != "self")
    for place, one in enumerate(parameters):
        by_place, is_optional = one.kind != one.KEYWORD_ONLY, one.default is not one.empty
        yield f"{name}()", f"{place}:" * by_place + one.name + "=" * is_optional


def python():
    for name in workbench.__all__:
        yield "workbench", name
        offered = getattr(workbench, name)
        if inspect.isfunction(offered):
            yield from _arguments(name, offered)
            continue
        for member in _members(offered):
            yield name, member
            if inspect.isfunction(method := getattr(offered, member, None)):
                yield from _arguments(f"{name}.{member}", method)


def _members(kind):
    """The public attributes and methods, also those that only an instance has."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("workbench")]
    declared = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    assigned = re.findall(r"\bself\.(\w+)", "".join(map(inspect.getsource, ours)))
    return {name for name in (*declared, *assigned) if not name.startswith("_")}


def options():
    for command in ["", *all_commands()]:
        listed = re.findall(r"^  (-\S+(?: -\S+)?)", _output([*(command.split() or ["ooo"]), "--help"]), re.MULTILINE)
        yield from ((command or "workbench", flag) for flag in re.findall(r"-[\w-]+", " ".join(listed)))


def _paths(value, path=""):
    """`~` stands for an estimate's own keys, and `*` for any key that is the name of something."""
    if isinstance(value, dict):
        for key in value.keys() - ESTIMATE if value.keys() >= ESTIMATE else value:
            inner = f"{path}/{'*' if path.endswith(_KEYED_BY_NAME) else key.replace(' ', '_')}"
            yield inner[1:]
            yield from _paths(value[key], inner)
        yield from [f"{path[1:]}/~"] * (value.keys() >= ESTIMATE)
    elif isinstance(value, list):
        for inner in value:
            yield from _paths(inner, path + "[]")


def json_keys():
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        mock.patch.object(journal, "user_cache_path", lambda *_, **__: Path(folder)),
        mock.patch("workbench.team.store.user_data_path", lambda *_, **__: Path(folder)),
        mock.patch("workbench.analysis.training.shelf.shelf_folder", lambda: Path(folder)),
        mock.patch("workbench.analysis.training.coaching.EFFORT", 0.003),
    ):
        for words in runs():
            label = f"{words[0]} {Path(words[1]).stem}"
            yield from ((label, path) for path in _paths(json.loads(_output([*words, "--json"]))))


def names():
    yield from (("designs", name) for name in builtin_names())
    for name, path in DESIGNS.items():
        design = workbench.load(path)
        results = workbench.simulate(design, 10)
        yield from ((f"{name} pages", page.file.stem) for page in (*SHARED_PAGES, *design.game.pages))
        yield from ((f"{name} bots", bot.name) for bot in design.game.bots)
        yield from ((f"{name} columns", column) for column in results.games)
        yield from ((f"{name} charts", chart) for chart in results.charts)
        yield from ((f"{name} figures", figure) for figure in results.metrics.every_figure)


KINDS = {"python": python, "option": options, "json": json_keys, "name": names}


def offered(kind):
    """Every name that the product has, as pairs of what it belongs to and itself."""
    return {(f"{kind} {owner}", name) for owner, name in KINDS[kind]()}


def documented(names, pages=USER_DOCS):
    """Those of the names that the user docs show as code. A link shows a page's address, so those all count."""
    anywhere = _words_in_code("\n".join(pages.values()))
    python_page = next(text for page, text in pages.items() if page.endswith("python.md"))

    def is_shown(owner, name):
        words = set(re.findall(r"[A-Za-z]\w*", _without_seat(name)))
        if member := re.fullmatch(r"python ([A-Z]\w+)(?:\.(\w+)\(\))?", owner):
            about = _about_class(member[1], python_page)
            return re.search(rf"`{member[2] or name}[`(]", about) and words <= _words_in_code(about)
        return owner.endswith(" pages") or words <= anywhere

    return {(owner, name) for owner, name in names if is_shown(owner, name)}


def _words_in_code(text):
    code = " ".join(re.findall(r"```.*?```|`[^`]+`", text, re.DOTALL))
    return set(map(_without_seat, re.findall(r"\w+", code)))


def _without_seat(column):
    return re.sub(r"_\d$", "", column)


def _about_class(name, page):
    """Its row in the table of classes, with the heading; or else the sections that name it."""
    if re.search(rf"^\| Class .*\n(\|.*\n)*\| `{name}` ", page, re.MULTILINE):
        return "".join(re.findall(rf"^\| (?:Class|`{name}`) .*", page, re.MULTILINE))
    return "".join(section for section in page.split("\n## ") if f"`{name}`" in section)


def pinned():
    lines = (line.split(": ") for line in PINNED.read_text(encoding="utf-8").splitlines())
    return {(owner, name) for owner, names in lines for name in names.split()}


def pin(names):
    grouped = groupby(sorted(names), key=itemgetter(0))
    lines = (f"{owner}: {' '.join(name for _, name in group)}\n" for owner, group in grouped)
    PINNED.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    pin(pinned().union(*(documented(offered(kind)) for kind in KINDS)))
