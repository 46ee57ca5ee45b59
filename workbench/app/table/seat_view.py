"""This module gathers all that one seat's browser is sent. Nothing else of a game leaves the server."""

import hashlib
import json
from typing import Any

from workbench.app.replay.step_data import choice_data, step_data
from workbench.model.language.voice import Voice, voice_of
from workbench.model.playtests import BEST_FUN, MAX_REMARK_LENGTH
from workbench.model.versions import code_of
from workbench.team.dealer import Sitting
from workbench.team.people import MAX_PERSON_NAME_LENGTH
from workbench.team.tables import ONLOOKERS

#: The parts of the board that are large and seldom change. A browser that has them is not sent them again.
_SCENERY = ("base", "tiles", "legend")


def seat_view(sitting: Sitting, scenery_held: str = "") -> dict[str, Any]:
    """Return the game as this seat may see it, with the page's own words in the design's language."""
    seat, table, replay = sitting.seat, sitting.seating.table, sitting.replay
    say, position, choices = voice_of(replay.design), replay.position(), sitting.choices()
    plays, last = seat.number != ONLOOKERS, len(replay.steps) - 1
    news_from = seat.last_step + 1 if plays else last
    view: dict[str, Any] = step_data(
        replay, last, reveal=False, choices=choices, news_from=news_from, seen_by={seat.number} if plays else ()
    )
    scenery = hashlib.sha256(json.dumps([view["board"][key] for key in _SCENERY]).encode()).hexdigest()[:16]
    if scenery == scenery_held:
        view["board"] = {key: value for key, value in view["board"].items() if key not in _SCENERY}
    names = [_name_at_table(say, sitting, number, hero) for number, hero in enumerate(position.players)]
    asked = table.agreed
    return view | {
        "title": replay.design.name,
        "language": say.language,
        "scenery": scenery,
        "move": table.move,
        "news": table.news,
        "over": table.over,
        "players": names,
        "question": _prompt(say, sitting, names, view["question"], any(each.cells for each in choices)),
        "play": {"choices": list(map(choice_data, choices))},
        "you": {
            "seat": seat.number,
            "name": seat.name,
            "byBot": seat.by_bot,
            "rating": seat.rating,
            "remark": seat.remark,
            "mayTakeBack": bool(seat.script_before) and not (table.over or asked or seat.by_bot),
            "hasAgreed": seat.number in asked,
        }
        if plays
        else None,
        "request": say("{who} would like to take back a move.", who=names[asked[0]]) if asked else "",
        "limits": {"name": MAX_PERSON_NAME_LENGTH, "remark": MAX_REMARK_LENGTH, "rating": BEST_FUN},
        "words": _words(say, say.name(position.players[seat.number]) if plays else "", code_of(table.version)),
    }


def _name_at_table(say: Voice, sitting: Sitting, number: int, hero: str) -> str:
    seat = sitting.seating.players[number]
    player = say("bot") if seat.by_bot else seat.name
    return f"{say.name(hero)} ({player})" if player else say.name(hero)


def _prompt(say: Voice, sitting: Sitting, names: list[str], question: str, on_board: bool) -> str:
    seat, actor = sitting.seat, sitting.replay.position().actor
    if sitting.replay.error:
        return say("This game cannot go on: the workbench no longer accepts one of its moves.")
    if actor is None:
        return say("The game is over.")
    if not sitting.seating.people:
        return say("Nobody is at the table, so the game waits.")
    if seat.by_bot:
        return say("A bot is playing for you.")
    if actor != seat.number or seat.number == ONLOOKERS:
        return say("Waiting for {who}.", who=names[actor]) if actor >= 0 else say("The opponent is moving.")
    return question or (say("Pick an orange cell.") if on_board else say("It is up to you."))


def _words(say: Voice, you: str, version: str) -> dict[str, str]:
    return {
        "you": say("You play {who}", who=you) if you else say("You are watching"),
        "version": say("Version {code}", code=version),
        "yourName": say("What is your name?"),
        "sitDown": say("Sit down"),
        "cancel": say("Cancel"),
        "which": say("Which do you mean?"),
        "pickUnit": say("Pick a marked unit, or press the button again to put it back."),
        "takeBack": say("Take back my move"),
        "asked": say("Waiting for the others to agree."),
        "agree": say("Agree"),
        "refuse": say("Do not agree"),
        "leave": say("Let a bot play for me"),
        "return": say("Take my seat back"),
        "howWasIt": say("How much fun was it, from 1 to {most}?", most=BEST_FUN),
        "remark": say("What would you change?"),
        "send": say.meaning("button", "Send"),
        "thanks": say("Thank you! The designer will read it."),
        "offline": say("No connection. Your game is safe, and this page keeps trying."),
        "stale": say("The game has moved on, so that changed nothing."),
        "refused": say("That was not stored. Try again in a moment."),
        "gone": say("This link has been withdrawn. Ask for a new one."),
        "board": say("The board"),
        "zoomIn": say("Zoom in"),
        "zoomOut": say("Zoom out"),
        "fit": say("Whole board"),
    }
