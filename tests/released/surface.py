"""The public surface, a line a promise. `uv run python -m tests.released.surface` adds new ones to surface.txt."""

import contextlib
import inspect
import io
import json
import re
import tempfile
from pathlib import Path
from unittest import mock

import workbench
from tests.cli.commands import COMMANDS
from workbench.analysis.tuning import journal
from workbench.app.frame.navigation import SHARED_PAGES
from workbench.cli.main import main
from workbench.files.designs.builtin import builtin_names

PINNED = Path(__file__).with_name("surface.txt")
DESIGNS = {game: Path(__file__).with_name("format_1") / f"{game}.toml" for game in ("quest", "skirmish")}
MEMBERS = {
    "Design": "name game_name notes rules changes scripts with_rules with_notes with_script without_script problems",
    "Travel": "start target expected_turns within frame plot summary",
    "Odds": "frame summary",
    "Results": "design seed bots seconds_per_turn played games charts figures frame plot summary",
    "Findings": "design seed bots games complete verdict frame summary",
    "ProbeResults": "design seed complete frame summary",
    "Comparison": "before after seed bots games conclusion frame plot summary",
    "Sweep": "design seed bots games figure complete frame plot summary",
    "Ranking": "design seed bots games figure complete frame plot sentence summary",
    "Tuning": "design met confirmed headline changes frame summary",
    "Replay": "design script at frame summary",
    "ReplayStep": "summary",
    "Report": "findings results comparison command summary",
    "Printout": "pages two_sided cell_mm warnings",
}
ESTIMATE = {"value", "low", "high", "games"}
#: Q and S stand for the two designs.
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
tune ooo --target mean_rounds=..28 --change shop.secret_price=0..30:10 --games 400
replay Q train
replay S stages
record Q
report S --games 20 -o report.html
print S --parts rules -o game.pdf
export Q -o map.csv
import map.csv -o new.toml
"""


def runs():
    paths = {name[0].upper(): str(path) for name, path in DESIGNS.items()}
    return [[paths.get(word, word) for word in run.split()] for run in RUNS.strip().splitlines()]


def _output(words):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        assert main(words) in (0, 1), words
    return printed.getvalue()


def _arguments(name, function):
    for place, one in enumerate(inspect.signature(function).parameters.values()):
        if one.name != "self":
            where = "by name" if one.kind == one.KEYWORD_ONLY else f"at {place}"
            yield f"{name}({one.name}) {where}" + (" is optional" if one.default is not one.empty else "")


def python():
    for name in workbench.__all__:
        yield name
        offered = getattr(workbench, name)
        if inspect.isfunction(offered):
            yield from _arguments(name, offered)
        for member in MEMBERS.get(name, "").split():
            if hasattr(offered, member) or re.search(rf"\bself\.{member}\b|\n    {member}:", _sources(offered)):
                yield f"{name}.{member}"
            if inspect.isfunction(getattr(offered, member, None)):
                yield from _arguments(f"{name}.{member}", getattr(offered, member))


def _sources(kind):
    return "".join(inspect.getsource(base) for base in kind.__mro__ if base.__module__.startswith("workbench"))


def options():
    for command in ["ooo", *(set(COMMANDS) - {"odds"}), "odds duel", "odds shot", "odds melee"]:
        listed = re.findall(r"^  (-\S+(?: -\S+)?)", _output([*command.split(), "--help"]), re.MULTILINE)
        yield from (f"{command} {flag}" for flag in re.findall(r"-[\w-]+", " ".join(listed)))


def _paths(value, path=""):
    if isinstance(value, dict):
        is_estimate = value.keys() >= ESTIMATE
        yield from [f"{path} is an estimate"] * is_estimate
        for key in value.keys() - ESTIMATE if is_estimate else value:
            yield from list(_paths(value[key], f"{path}/{key}")) or [f"{path}/{key}"]
    elif isinstance(value, list):
        for inner in value:
            yield from _paths(inner, f"{path}[]")


def json_keys():
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.chdir(folder),
        mock.patch.object(journal, "user_cache_path", lambda *_, **__: Path(folder)),
    ):
        for words in runs():
            label = f"{words[0]} {Path(words[1]).stem}"
            yield from (f"{label} {path}" for path in _paths(json.loads(_output([*words, "--json"]))))


def names():
    yield from (f"design {name}" for name in builtin_names())
    for name, path in DESIGNS.items():
        design = workbench.load(path)
        results = workbench.simulate(design, 10)
        yield from (f"{name} page /{Path(page.file).stem}" for page in (*SHARED_PAGES, *design.game.pages))
        yield from (f"{name} bot {bot.name}" for bot in design.game.bots)
        yield from (f"{name} column {column}" for column in results.games)
        yield from (f"{name} chart {chart}" for chart in results.charts)


KINDS = {"python": python, "option": options, "json": json_keys, "name": names}


def offered(kind):
    return {f"{kind}: {line}" for line in KINDS[kind]()}


def pinned():
    return set(PINNED.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    lines = pinned().union(*map(offered, KINDS))
    PINNED.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
