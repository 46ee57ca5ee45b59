"""This module checks the `expect` lines of a skirmish's script."""

from engine.skirmish.abilities import Trait
from engine.skirmish.state import NOBODY, Health, Wait
from workbench.files.script_text import Line, LineError, pick, read_number
from workbench.games.skirmish.play.in_progress import BattleInProgress
from workbench.games.skirmish.play.scene import hand_of
from workbench.games.skirmish.play.set_up import read_figure, read_side, read_table_cell
from workbench.model.text import folded
from workbench.play.position import Happened
from workbench.play.script_lines import check_expected

_MOST = 10**9


def check_expectation(state: BattleInProgress, line: Line) -> Happened:
    """Compare the winner, an army or a figure with what the line expects, and raise if they differ."""
    game, armies = state.game, [army.name for army in state.skirmish.armies]
    if len(line.words) == 1 and set(line.options) == {"winner"}:
        outcome = "none" if game.wait != Wait.OVER else "draw" if game.winner == NOBODY else armies[game.winner]
        return check_expected(
            line, {"winner": (pick(line.options["winner"], [*armies, "draw", "none"], "army"), outcome)}
        )
    if len(line.words) != 2 or not line.options:
        raise LineError("Write it as: expect FIGURE at=C5, or: expect ARMY points=40, or: expect winner=ARMY")
    actual: dict[str, int | str]
    if folded(line.words[1]) in map(folded, armies):
        side = read_side(state.skirmish, line.words[1])
        subject, army = armies[side], game.sides[side]
        actual = {"points": army.points, "figures": army.left, "cards": len(hand_of(state, side))}
    else:
        number = read_figure(state, line.words[1])
        subject, figure = state.name(number), game.figures[number]
        group = len(state.unit_on(figure.cell)) if figure.health == Health.STANDING else 0
        actual = {
            "at": "none" if figure.health >= Health.GONE else state.cell(figure.cell),
            "health": Health(figure.health).name.lower(),
            "hull": figure.hull,
            "group": group,
            **{trait.name.lower(): figure.traits[trait] for trait in Trait},
        }
    line.allow(*actual)
    return check_expected(
        line, {key: (_read(state, key, word), str(actual[key])) for key, word in line.options.items()}, subject
    )


def _read(state: BattleInProgress, key: str, word: str) -> str:
    if key == "at":
        return "none" if folded(word) == "none" else state.cell(read_table_cell(state.design, word))
    if key == "health":
        return pick(word, [health.name.lower() for health in Health], "state of health")
    return str(read_number(word, f"{key}=", -_MOST if key in ("melee", "steps", "healing") else 0, _MOST))
