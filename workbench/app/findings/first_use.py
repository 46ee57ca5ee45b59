"""Where the replay of a trick opens, and what it tells the designer to look for."""

from functools import partial

from workbench.analysis.probes.results import ProbeResult
from workbench.app.replay.opening import watch_game
from workbench.model.design import Design
from workbench.model.wording import listed
from workbench.play.replay import Replay


def watch_trick(design: Design, result: ProbeResult) -> None:
    watch_game(design, result.example, result.probe.title, partial(first_use, result))


def first_use(result: ProbeResult, replay: Replay) -> tuple[int, str]:
    """The step of the probe's example game at which the trick is first used, and words that say who plays it."""
    probe, position = result.probe, replay.position(0)
    seats = next(seating.seats for seating in probe.seatings if seating.bots == result.example.bots)
    names = listed(position.players[seat] for seat in seats)
    if names == probe.who:
        who = f"The trick is played by {names}."
    else:
        who = f"In this game, {probe.who} {'are' if len(seats) > 1 else 'is'} {names}."
    for number, step in enumerate(replay.steps[1:], 1):
        position.perform(step.line)
        if probe.just_used(position, seats):
            return number, f"{who} The trick is first used at step {number}, in round {step.round}."
    return 0, f"{who} The chance to use the trick never comes."
