"""This module writes scripts: a bots' game in full, and the next lines of a game that is played by hand."""

from collections.abc import Collection, Iterable, Sequence
from math import inf
from random import Random

from workbench.files.script_text import read_line
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.made_bots import OwnBot
from workbench.model.run_settings import MAX_GAMES, checked_seed, checked_whole, seat_bots
from workbench.model.wording import as_settings
from workbench.play.own_bots import OwnBotError, let_decide
from workbench.play.position import Choice, Happened, Position, script_language_of
from workbench.play.processor_share import current_share
from workbench.play.replay import Replay, Step

#: A designer's own bot that trades back and forth would never end its turn.
MOST_DECISIONS_A_ROUND = 5_000


def new_script(design: Design, seed: int = 0, number: int = 0) -> str:
    """Return a script that only sets up game `number` of a run with this seed."""
    lines = [
        f"seed {seed}" + (f" game={number}" if number else ""),
        *script_language_of(design.game).opening(design, seed, number),
    ]
    return _text_of(lines)


def record(
    design: Design,
    seed: int = 0,
    number: int = 0,
    bots: str | Sequence[str] | None = None,
    base: Design | None = None,
) -> str:
    """Have bots play game `number` of the run with this seed, and return it as a saved game.

    It sets each rule that is not at its default, or differs from `base`, the design that it will be replayed on.
    """
    return play_out(design, seed, number, bots, base)[0]


def play_out(
    design: Design, seed: int, number: int, bots: str | Sequence[str] | None, base: Design | None = None
) -> tuple[str, Position]:
    """Return the saved game that `record` gives, and its last position."""
    checked_seed(seed)
    checked_whole("The game's number", number, 0, MAX_GAMES - 1)
    design.require_playable()
    seats, settings = seat_bots(design, bots), _settings(design, base, script_language_of(design.game).set_up_rules)
    opening = f"# Played by: {', '.join(seats)}\n{settings}{new_script(design, seed, number)}"
    position, lines, shown_round = Replay(design, opening).position(), list[str](), 0
    luck, decisions = Random(f"{seed} {number}"), 0
    while (actor := position.actor) is not None:
        if position.round != shown_round:
            shown_round, decisions = position.round, 0
            lines.append(f"\n# Round {shown_round}")
        if actor >= 0 and isinstance(bot := seats[actor], OwnBot):
            try:
                if (decisions := decisions + 1) > MOST_DECISIONS_A_ROUND:
                    raise OwnBotError(
                        f"has made {MOST_DECISIONS_A_ROUND:,} decisions in one round, and does not end it"
                    )
                happened = let_decide(bot, position, actor, luck)
            except OwnBotError as fault:
                step = len(Replay(design, opening + _text_of(lines)).steps)
                where = f"In game {number} of seed {seed}, at step {step} (round {shown_round})"
                raise InputError(f'{where}, the bot "{bot}" of {position.players[actor]} {fault}.') from fault.__cause__
        else:
            happened = _bot_acts(position, seats)
        _write(lines, happened, happened.text if happened.saved_as is None else happened.saved_as)
    return opening + _text_of(lines), position


def missing_settings(replay: Replay, base: Design | None = None) -> str:
    """Return the `set` lines to put before a script, so that it replays as it does now wherever it goes.

    They are chosen as `record` chooses them, less the rules that the script sets itself.
    """
    left_to_the_seed = not replay.steps or replay.steps[0].happened.text
    stood_for = () if left_to_the_seed else script_language_of(replay.design.game).set_up_rules
    return _settings(replay.design, base, {*stood_for, *replay.own_rules})


def _settings(design: Design, base: Design | None, left_out: Collection[str]) -> str:
    rules, usual = design.rules, (base or design).rules
    pinned = [name for name in rules if name in design.changes or rules[name] != usual.get(name, rules[name])]
    return _text_of(
        f"set {each}" for each in as_settings({name: rules[name] for name in pinned if name not in left_out})
    )


def _bot_acts(position: Position, bots: Sequence[str]) -> Happened:
    with current_share().turn():
        return position.perform_for_bot(bots)


def _write(lines: list[str], happened: Happened, text: str) -> None:
    if happened.joins:
        lines.pop()
    if text:
        lines.append(text)


def script_until(replay: Replay, step: int) -> str:
    """Return the script up to this step, for a branch to go on from."""
    return _text_of(replay.text.split("\n")[: replay.steps[step].line.number])


def _lines_to_continue(replay: Replay, happened: Happened) -> list[str]:
    """Return the script up to its last legal step, ending on the line that `happened` includes, if it does."""
    last = max(index for index, step in enumerate(replay.steps) if not (happened.joins and _is_expectation(step)))
    return script_until(replay, last).split("\n")[:-1]


def play(replay: Replay, choice: Choice, amount: int | None = None, dice: str = "") -> str:
    """Return the script with this choice made after its last legal step. Dice that do not fit raise LineError."""
    before, _, after = choice.line.rpartition("{n}")
    text = choice.line if choice.amounts is None else f"{before}{amount or choice.amounts[0]}{after}"
    faces = ",".join(dice.replace(",", " ").split())
    happened = replay.position().perform(read_line(f"{text} dice={faces}" if faces else text))
    lines = _lines_to_continue(replay, happened)
    _write(lines, happened, happened.text)
    return _text_of(lines)


def is_forced(choices: Sequence[Choice]) -> bool:
    """Return whether there is nothing to decide. A roll is never made for a person, who may want to dictate it."""
    return len(choices) == 1 and not choices[0].dice and choices[0].amounts is None


def let_bots_play(replay: Replay, bots: Sequence[str], people: Collection[int], most: float = inf) -> str:
    """Return the script carried on by bots.

    They stop when one of `people` must decide, when the game is over, or after `most` decisions.
    """
    position: Position = replay.position()
    lines: list[str] | None = None
    while position.actor is not None and position.actor not in people and most > 0:
        most -= 1
        happened = _bot_acts(position, bots)
        lines = _lines_to_continue(replay, happened) if lines is None else lines
        _write(lines, happened, happened.text)
    return replay.text if lines is None else _text_of(lines)


def with_new_dice(replay: Replay, seed: int) -> str:
    """Return the same steps with all their luck written down, and another seed for what follows."""
    lines = script_until(replay, -1).split("\n")[:-1]
    previous = 0
    for step in replay.steps[1:]:
        if step.happened.joins:
            lines[previous] = ""
        lines[step.line.number - 1] = f"{step.happened.text}  {step.line.comment}".rstrip()
        previous = previous if _is_expectation(step) else step.line.number - 1
    spelled = "\n".join(lines).split("\n")  # a step may be spelled in several lines
    kept = [line for line in spelled if read_line(line).keyword != "seed"]
    # The players and the first of them that the old seed chose must stay as well.
    opening = [line for line in replay.steps[0].happened.text.split("\n") if line]
    return _text_of([f"seed {seed}", *opening, *kept])


def _is_expectation(step: Step) -> bool:
    return step.line.keyword == "expect"


def _text_of(lines: Iterable[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
