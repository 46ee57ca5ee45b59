"""This module has the commands that only Fantasy Skirmish has: `armies`, `deploy`, `odds shot` and `odds melee`.

Their docstrings are their `--help`. Every command loads this file, so slow imports wait inside the functions.
"""

import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from workbench.cli import options
from workbench.cli.long_work import long_work
from workbench.cli.odds import DesignOption, design_for_odds
from workbench.cli.options import JsonOption, SetOption, print_json
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown

if TYPE_CHECKING:
    from workbench.api.odds import Odds


def armies(
    design: options.DesignArgument,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="FILE", help="Save the design with the confirmed costs.", readable=False
        ),
    ] = None,
    force: options.ForceOption = False,
    effort: Annotated[float, typer.Option(metavar="N", help="Search N times as long, from 0.05 to 20.")] = 1,
    seed: options.SeedOption = 0,
    workers: options.WorkersOption = None,
    bots: options.BotsOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
    scheduler: options.SchedulerOption = None,
) -> None:
    """Search a skirmish's legal army lists for one that beats all others.

    It shows who beats whom, and proposes fairer costs. It takes a minute or two.
    """
    from rich.console import Console

    from workbench.api.arguments import require_game
    from workbench.files.designs.saving import save_design
    from workbench.games.skirmish.armies.search import search_armies
    from workbench.games.skirmish.armies.views import search_text

    opened = options.open_design(design, settings)
    require_game(opened, "skirmish", '"workbench armies"')
    present = options.design_to_replace(output, force) if output else None
    with long_work(lambda runner: search_armies(runner, opened, effort, seed, bots), workers, scheduler) as job:
        search = job.value
        if search and as_json:
            print_json(search.summary())
        elif search:
            Console(highlight=False).print(search_text(search))
        confirmed = search and search.proposal and search.proposal.confirmed
        if not (search and search.complete):
            print("Stopped." + (f" {output} was not written." if output else ""), file=sys.stderr)
        elif output and confirmed:
            save_design(search.design, output, expected=present or b"")
            print(f"Saved the design in {output}.", file=sys.stderr)
        elif output:
            print(f"No new costs were confirmed, so {output} was not written.", file=sys.stderr)
        elif confirmed:
            print("Nothing was saved. To keep the costs, run the same command with -o FILE.", file=sys.stderr)


def deploy(
    design: options.DesignArgument,
    army: Annotated[str, typer.Argument(metavar="ARMY", help="The army's name, or 1 or 2.")],
    figures: Annotated[
        list[str],
        typer.Argument(
            metavar="FIGURE=COUNT...", help='Its whole list, reinforcements too: Orc=10 "Dwarf gunner=3" Tank'
        ),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Save the design.", readable=False)
    ] = None,
    force: options.ForceOption = False,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give a skirmish army a new list, and set it out in its zone."""
    from workbench.api.arguments import require_game
    from workbench.files.designs.saving import save_design
    from workbench.games.skirmish.armies.building import side_named, with_list
    from workbench.games.skirmish.design.armies import army_points
    from workbench.games.skirmish.design.parts import skirmish_of
    from workbench.model.wording import counted, so_many
    from workbench.views.common.terminal import printable

    opened = options.open_design(design, settings)
    require_game(opened, "skirmish", '"workbench deploy"')
    present = options.design_to_replace(output, force) if output else None
    side = side_named(opened, army)
    deployed = with_list(opened, side, _list_of(figures))
    skirmish = skirmish_of(deployed)
    name, units, points = skirmish.armies[side].name, skirmish.armies[side].units, army_points(skirmish)[side]
    if as_json:
        print_json({"army": name, "points": points, "units": [vars(unit) for unit in units]})
    else:
        print(printable(f"{name}: {counted(points, 'point')}"))
        for unit in units:
            later = f", from round {unit.arrives}" if unit.arrives else ""
            print(printable(f"  {unit.at}: {so_many(unit.figure, unit.count)}{later}"))
    if output:
        save_design(deployed, output, expected=present or b"")
    print(f"Saved the design in {output}." if output else "Nothing was saved. Add -o FILE.", file=sys.stderr)


def _list_of(words: list[str]) -> dict[str, int]:
    figures: dict[str, int] = {}
    for word in words:
        name, count = word.rsplit("=", 1) if "=" in word else (word, "1")
        if not re.fullmatch(r"\s*[0-9]{1,9}\s*", count):
            raise InputError(f"Give a figure and its count, as in Orc=10; not {shown(word)}.")
        figures[name] = figures.get(name, 0) + int(count)
    return figures


def shot(
    dice: Annotated[int, typer.Option(metavar="N", help="The shooter's shooting dice, 0 to 100.")],
    armour: Annotated[int, typer.Option("--armour", "--armor", metavar="N", help="The target's armour, 0 to 100.")] = 0,
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out what one shot does in Fantasy Skirmish."""
    from workbench.games.skirmish import api

    _print_odds(api.shot_odds(design_for_odds("skirmish", design, settings), dice, armour), as_json)


def melee(
    first: Annotated[str, typer.Option(metavar="BONUSES", help="Each figure's melee bonus, as in 1,1,0 or -1.")],
    second: Annotated[str, typer.Option(metavar="BONUSES", help="The same for the other unit.")],
    design: DesignOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Work out who wins one melee in Fantasy Skirmish.

    The chances of dying are for warriors who have room to flee, and count their healing.
    """
    from workbench.games.skirmish import api

    opened = design_for_odds("skirmish", design, settings)
    _print_odds(api.melee_odds(opened, _bonuses("--first", first), _bonuses("--second", second)), as_json)


def _bonuses(option: str, text: str) -> list[int]:
    words = [word.strip() for word in text.replace("−", "-").split(",")]
    if not all(re.fullmatch(r"[+-]?[0-9]{1,9}", word) for word in words):
        raise InputError(
            f"{option} takes a whole melee bonus for each figure, with commas between, as in 1,0,-1; not {shown(text)}."
        )
    return [int(word) for word in words]


def _print_odds(chances: "Odds", as_json: bool) -> None:
    if as_json:
        print_json(chances.summary())
    else:
        print(chances)
