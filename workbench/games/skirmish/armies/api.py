"""This module has the Python functions for a skirmish's army lists: `armies` and `deploy`."""

from collections.abc import Mapping

from workbench.analysis.runs.runner import Bots, ProgressHook
from workbench.api.arguments import DesignLike, as_bots, as_design, as_text, as_whole, refusal, require_game
from workbench.api.playing import run_until_interrupted, runner_for
from workbench.games.skirmish.armies.result import ArmySearch
from workbench.model.design import Design

__all__ = ["ArmySearch", "armies", "deploy"]


def _as_html(search: ArmySearch) -> str:
    from workbench.games.skirmish.armies.views import search_html

    return search_html(search)


# As in `workbench.api.drawing`: the result itself is plain data.
setattr(ArmySearch, "_repr_html_", _as_html)  # noqa: B010


def armies(
    design: DesignLike,
    seed: int = 0,
    bots: Bots = None,
    *,
    effort: float = 1,
    workers: int | None = None,
    scheduler: str | None = None,
    progress: ProgressHook | None = None,
) -> ArmySearch:
    """Search a skirmish's legal lists for the strongest and for the best answer to each, and propose fairer costs.

    `effort` multiplies the length of the search, and may be a fraction. The other options are as for `simulate`.

    >>> small = workbench.load("legend").with_rules({"army.points": 20, "game.max_rounds": 10})
    >>> workbench.armies(small, effort=0.05).lists[0].points <= 20
    True
    """
    from workbench.games.skirmish.armies.search import search_armies

    opened = as_design(design)
    require_game(opened, "skirmish", "armies")
    trial = effort, as_whole(seed, "seed"), as_bots(bots)
    runner = runner_for(workers, scheduler, progress)
    return run_until_interrupted(runner, lambda runner: search_armies(runner, opened, *trial))


def deploy(design: DesignLike, army: str | int, figures: Mapping[str, int]) -> Design:
    """Return a skirmish in which one army, given by its name or as 1 or 2, has this list, set out in its zone.

    The list counts the army's reinforcements too. One that is over the points limit, or not allowed, is refused.

    >>> design = workbench.deploy("legend", "Horde", {"Orc": 20, "Tank": 2})
    >>> len(design.data()["armies"][0]["units"])
    4
    """
    from workbench.games.skirmish.armies.building import side_named, with_list

    opened = as_design(design)
    require_game(opened, "skirmish", "deploy")
    if not hasattr(figures, "items"):
        raise refusal("figures", 'a dict such as {"Orc": 10}', figures)
    counts = {
        as_text(name, "A figure", "a name"): as_whole(count, f"The count of {name}") for name, count in figures.items()
    }
    return with_list(opened, side_named(opened, str(army)), counts)
