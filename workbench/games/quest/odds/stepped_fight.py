"""This module makes a replay of one fight, which shows nothing of the stand-in board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

from engine.quest.events import Event
from workbench.files.script_text import Line, quoted
from workbench.games.quest.odds.duel import Bet, Duel, call_to_arena, position_of
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.position import QuestPosition
from workbench.games.quest.play.scene import bets_sheets, scene_of
from workbench.model.overlay import Arrow, Overlay
from workbench.model.wording import counted
from workbench.play.position import Happened, InfoSheet, Scene, Sentence
from workbench.play.replay import Replay
from workbench.play.script_writing import let_bots_play


@dataclass(frozen=True)
class _FightPosition(QuestPosition):
    #: What is shown once the rules have sent the fighters back to the board.
    ending: Scene

    def perform(self, line: Line) -> Happened:
        happened = super().perform(line)
        if self.state.in_arena:
            return replace(happened, begins_turn=self.state.find(Event.FIGHT_TURN) is not None)
        # What follows the payouts belongs to the stand-in game.
        sentences = happened.sentences[: happened.sentences.index(_of_the_arena(happened.sentences)[-1]) + 1]
        return replace(happened, sentences=sentences, moment="", begins_turn=False)

    def scene(self) -> Scene:
        if not self.state.in_arena:
            return self.ending
        tears = [self.state.game.heroes[seat].tears for seat in self.state.game.fight.fighters]
        return replace(scene_of(self.state), sheets=(*_fighter_sheets(self.state, tears), *bets_sheets(self.state)))


@lru_cache(maxsize=8)
def one_fight(duel: Duel, bets: tuple[Bet, ...], seed: int, number: int) -> Replay:
    """Replay a fight from the closing of the bets, through every shot, to the payouts.

    Each bettor is given the gems for their stake.
    """
    duel.require_legal(bets)
    design, placed = duel.stand_in, {bet.bettor: bet for bet in bets}
    text = call_to_arena(duel, {bet.bettor: bet.stake for bet in bets}, seed, number)
    for name in duel.bettors:
        bet = placed.get(name)
        text += f"{name} bet {bet.stake} on {quoted(bet.fighter)}\n" if bet else f"{name} pass\n"
    opening = Replay(design, text)
    position, first = position_of(opening), len(opening.steps)
    # The bots play out the whole round; what follows the fight is cut off.
    whole = Replay(design, let_bots_play(opening, [design.game.default_bot] * len(duel.heroes), people=()))
    stop = first
    while position.state.in_arena:
        position.perform(whole.steps[stop].line)
        stop += 1
    start = _FightPosition(position_of(opening).state, _ending(position_of(whole, stop - 2).state, position.state))
    called = _of_the_arena(sentence for step in opening.steps for sentence in step.happened.sentences)
    return whole.excerpt(start, Happened("", called, begins_turn=True), (step.line for step in whole.steps[first:stop]))


def _of_the_arena(sentences: Iterable[Sentence]) -> tuple[Sentence, ...]:
    return tuple(each for each in sentences if each.clause.startswith("Q11."))


def _fighter_sheets(state: QuestInProgress, tears: Iterable[int]) -> list[InfoSheet]:
    fighters = zip(state.game.fight.fighters, tears, strict=True)
    return [InfoSheet(state.name(seat), (("Tears", str(left)),), side=seat) for seat, left in fighters]


def _ending(before: QuestInProgress, after: QuestInProgress) -> Scene:
    """Show the floor as the last action left it, with a ring round the winner, if there is one."""
    fight, heroes, cells = before.game.fight, before.game.heroes, before.layout.cells
    spots = {seat: heroes[seat].at for seat in fight.fighters}
    tears = {seat: heroes[seat].tears for seat in fight.fighters}
    arrows = []
    for entry in after.events:
        if entry.event == Event.WALKED:
            spots[entry.who] = entry.b
        elif entry.event == Event.HIT:
            tears[entry.a] = max(0, tears[entry.a] - entry.c)
            arrows.append(Arrow(cells[spots[entry.who]], cells[spots[entry.a]], f"−{entry.c}", "dashed"))
    won, floor = after.find(Event.FIGHT_WON), scene_of(before)
    tokens = tuple(
        replace(
            token,
            cell=cells[spots[token.side]],
            tip=f"{before.name(token.side)}: {counted(tears[token.side], 'tear')}",
            active=won is not None and token.side == won.who,
        )
        for token in floor.overlay.tokens
    )
    heading = f"Void after {counted(fight.round, 'round')}"
    if won:
        heading = f"Victory for {before.name(won.who)} in round {fight.round}"
    sheets = (*_fighter_sheets(before, tears.values()), *bets_sheets(after))
    return Scene(heading, floor.maps, Overlay(arrows=tuple(arrows), tokens=tokens), sheets)
