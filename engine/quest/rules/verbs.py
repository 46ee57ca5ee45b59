"""This module says what each effect of a sentence does to one hero (Q12.4)."""

from engine.common.decks import NO_CARD
from engine.common.log import note
from engine.quest.board import Board
from engine.quest.events import Event
from engine.quest.layout import NOWHERE, OWN_HOME
from engine.quest.numbering import MAX_ITEMS
from engine.quest.rules.caches import draw_card
from engine.quest.rules.effects import add_gems, add_tears, knock_out, must_skip, put
from engine.quest.rules.possessions import add_items, give_up
from engine.quest.state import ANY_OPPONENT, NOBODY, Game
from engine.quest.words import Word
from engine.runtime.compiled import rule


@rule
def take_effect(game: Game, board: Board, word: int, seat: int, amount: int, subject: int) -> bool:
    """Carry out one effect on a hero, with its dice rolled and its rival picked. Return False if it can do nothing."""
    hero, in_own_turn = game.heroes[seat], seat == game.seat
    match word:
        case Word.GAIN_GEMS | Word.LOSE_GEMS | Word.PAY_GEMS:
            before = hero.gems
            add_gems(hero, amount if word == Word.GAIN_GEMS else -amount)
            note(game.log, Event.GEMS_CHANGED, seat, hero.gems - before, int(word == Word.PAY_GEMS), 0)
        case Word.GAIN_TEARS | Word.LOSE_TEARS | Word.PAY_TEARS:
            _change_tears(game, board, seat, amount if word == Word.GAIN_TEARS else -amount, word == Word.PAY_TEARS)
        case Word.SKIP:
            must_skip(game, seat, amount)
        case Word.GO_TO:
            if subject == NOWHERE:  # Q5.4
                return False
            note(game.log, Event.SENT, seat, board.homes[seat] if subject == OWN_HOME else subject, 0, 0)
            put(game, board, seat, subject)
        case Word.GET:
            if game.stock[subject] == 0:
                return False
            game.stock[subject] -= 1
            add_items(game, seat, subject, 1)
            note(game.log, Event.GOT, seat, subject, 0, 0)
        case Word.LOSE_ITEM | Word.DISCARD:
            item = game.queue.now.thing if word == Word.DISCARD else subject
            if item >= MAX_ITEMS or hero.items[item] == 0:
                return False
            give_up(game, seat, item, 1)
        case Word.PLAY_AGAIN:
            if not in_own_turn or game.is_extra_turn or game.plays_again:
                return False
            game.plays_again = True
            note(game.log, Event.PLAYS_AGAIN, seat, 0, 0, 0)
        case Word.DRAW_CARD:
            if not in_own_turn or game.queue.depth > 1:
                return False
            draw_card(game, True)
        case Word.FIGHT | Word.FIGHT_OPPONENT:
            # A fight ends the turn, so one that is over has had its fight, or its hero was knocked out.
            if not in_own_turn or game.turn_over or game.opponent_due != NO_CARD or game.opponents.size == 0:
                return False
            game.opponent_due = ANY_OPPONENT if word == Word.FIGHT else subject
        case Word.TAKE_GEMS:
            gems = min(amount, game.heroes[game.picked].gems)
            add_gems(game.heroes[game.picked], -gems)
            add_gems(hero, gems)
            note(game.log, Event.TOOK_GEMS, seat, game.picked, gems, 0)
        case Word.SWAP:
            here, there = hero.at, game.heroes[game.picked].at
            note(game.log, Event.SWAPPED, seat, game.picked, there, here)
            put(game, board, seat, there)
            put(game, board, game.picked, here)
    return True


@rule
def _change_tears(game: Game, board: Board, seat: int, change: int, is_paid: bool) -> None:
    hero = game.heroes[seat]
    before = hero.tears
    add_tears(hero, min(change, game.rules.shop_max_tears - before))
    note(game.log, Event.TEARS_CHANGED, seat, hero.tears - before, int(is_paid), 0)
    if hero.tears == 0:  # Q8.4
        knock_out(game, board, seat, NOBODY)
        game.queue.now.other |= 1 << seat
        game.queue.interrupted.other |= 1 << seat
