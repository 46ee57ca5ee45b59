"""This module gathers the Replay page's state for the browser's half, which is in page.js."""

from collections.abc import Sequence

from workbench.analysis.win_chances import ChancePoint
from workbench.app.replay.controller import ENCODING_HINT, ReplayController
from workbench.app.replay.hand_played_game import HandPlayedGame, bots_for
from workbench.app.replay.open_scripts import OpenScript
from workbench.app.replay.step_data import choice_data, step_data, step_on_show
from workbench.app.widgets.plain_text import on_screen
from workbench.files.text import ENCODINGS
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.wording import listed, value_words
from workbench.play.position import Choice, script_language_of
from workbench.play.replay import Replay
from workbench.play.script_writing import missing_settings

#: How often the page asks again while the chart sharpens.
_POLL_SECONDS = 0.35


def page_data(controller: ReplayController) -> dict[str, object]:
    """Return all that the page draws: the step on show, the scripts, the choices and the chances of winning."""
    workspace, open_scripts = controller.workspace, controller.open_scripts
    script = open_scripts.current or OpenScript("", "")
    try:
        replay, trouble = controller.replay(script), ""
    except InputError as error:
        replay, trouble = Replay(workspace.design, ""), str(error)
    playing = controller.playing(script) if script.people is not None and replay.steps and not trouble else None
    at_end = step_on_show(replay, script.step) == len(replay.steps) - 1
    choices = playing.choices() if playing and at_end else []
    news_from = script.news_from if at_end and script.news_from is not None else script.since
    chances = controller.chances.follow(replay, bots := bots_for(replay, workspace.trial), workspace.trial.seed)
    done = chances.done or bool(controller.chances.error)
    seen_by = _onlookers(script, replay) if playing else set()
    return step_data(
        replay, script.step, reveal=controller.choices.reveal, choices=choices, news_from=news_from, seen_by=seen_by
    ) | {
        "gameName": workspace.design.game_name,
        "editing": controller.choices.editing,
        "scripts": [
            {"title": each.title, "saved": each.saved_text is not None, "holdsWork": each.holds_work}
            for each in open_scripts.scripts.values()
        ],
        "title": script.title,
        "text": script.text,
        "missingSettings": missing_settings(replay, controller.filed_design) if script.title else "",
        "note": f"{script.note} {_own_rules(replay, workspace.design)}".strip(),
        "encodings": {"names": ENCODINGS, "guessed": script.note.endswith(ENCODING_HINT)},
        "people": None if script.people is None else sorted(script.people),
        "lines": [step.line.number for step in replay.steps],
        "error": _error(replay, trouble),
        "help": script_language_of(workspace.design.game).help,
        "seed": workspace.trial.seed,
        "players": replay.position(0).players if replay.steps else (),
        "play": playing and _play(playing, choices, bots),
        "chances": {"points": list(map(_point, chances.points)), "done": done, "error": controller.chances.error},
        "pollSeconds": None if done else _POLL_SECONDS,
    }


def _onlookers(script: OpenScript, replay: Replay) -> set[int]:
    """Return whose secrets are shown. People who share a screen each see theirs only while they are to decide."""
    people = script.people or set()
    return people if len(people) < 2 else people & {replay.position(step_on_show(replay, script.step)).actor}


def _own_rules(replay: Replay, design: Design) -> str:
    """Return the sentence that says why a control in the sidebar has no effect on this script, if one has none."""
    rules, sidebar = replay.design.rules, design.rules
    names = replay.own_rules.difference(script_language_of(design.game).set_up_rules)
    kept = [
        f"“{one.label}” at {value_words(rules[one.name])}"
        for one in design.parameters
        if one.name in names and rules[one.name] != sidebar[one.name]
    ]
    return f"This script keeps {listed(kept, 3)}, whatever the sidebar says." if kept else ""


def _error(replay: Replay, trouble: str) -> dict[str, object] | None:
    if trouble:
        return {"line": 0, "text": trouble}
    if (error := replay.error) is None:
        return None
    # A `set` line is mended by typing the rule's key, and anything else by its control in the sidebar.
    written = replay.text.split("\n")[error.line - 1 : error.line]
    is_setting = any(line.lower().split()[:1] == ["set"] for line in written)
    return {"line": error.line, "text": str(error) if is_setting else on_screen(error)}


def _play(playing: HandPlayedGame, choices: Sequence[Choice], bots: Sequence[str]) -> dict[str, object]:
    return {
        "actor": playing.replay.position().actor,
        "position": playing.position_key,
        "bots": bots,
        "skipsForced": playing.skips_forced,
        "newsFrom": playing.script.news_from,
        "choices": list(map(choice_data, choices)),
    }


def _point(point: ChancePoint) -> dict[str, object]:
    estimates = [*map(point.chance, range(len(point.wins))), point.no_winner]
    shares = [(one.value,) * 3 if point.exact else (one.value, one.low, one.high) for one in estimates]
    return {
        "step": point.step,
        "round": point.round,
        "games": point.games,
        "exact": point.exact,
        "shares": [[round(number, 4) for number in each] for each in shares[:-1]],
        "noWinner": [round(number, 4) for number in shares[-1]],
    }
