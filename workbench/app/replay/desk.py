"""Carries out what is done on the Replay page."""

import base64
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath

from workbench.analysis.win_chances import LiveChances
from workbench.app.board.inbox import Act
from workbench.app.replay.frame import step_on_show
from workbench.app.replay.playing import Playing, new_seed
from workbench.app.replay.shelf import Script, ScriptShelf
from workbench.app.workspace import Workspace
from workbench.errors import InputError
from workbench.files.keys import shown
from workbench.files.text import decode_text
from workbench.play.replay import Replay, run_script
from workbench.play.stage import NEUTRAL
from workbench.play.writing import new_script, record, script_until


@dataclass
class ReplayDesk:
    workspace: Workspace
    shelf: ScriptShelf
    reveal: bool = False
    skips_forced: bool = True
    chances: LiveChances = field(default_factory=LiveChances)

    def replay(self, script: Script) -> Replay:
        return run_script(self.workspace.design, script.text)

    def playing(self, script: Script) -> Playing:
        return Playing(partial(run_script, self.workspace.design), script, self.workspace.trial, self.skips_forced)

    def act(self, act: Act) -> None:
        design, shelf = self.workspace.design, self.shelf
        shelf.follow(design)
        if act.get("shelf", shelf.game) != shelf.game:
            return  # It was on its way when a design of another game was opened.
        match act["kind"]:
            case "restore":
                shelf.restore(act["scripts"], act["selected"])
            case "select":
                shelf.select(act["script"])
            case "reveal":
                self.reveal = bool(act["on"])
            case "skip-forced":
                self.skips_forced = bool(act["on"])
            case "new":
                design.require_playable()
                script = shelf.add("New game" if act["play"] else "New script", new_script(design, new_seed()))
                if act["play"]:
                    self._take_over(script)
            case "record":
                text = record(design, act["seed"], act["game"], self.workspace.trial.bots(design))
                shelf.add(f"Game {act['game']} of seed {act['seed']}", text, given=True)
            case "upload":
                text = decode_text(base64.b64decode(act["content"]), act["name"])
                shelf.add(PurePath(act["name"]).stem, text, given=True)
            case _ if act["title"] in shelf.scripts:
                self._act_on(shelf.scripts[act["title"]], act)
        shelf.follow(self.workspace.design)

    def _act_on(self, script: Script, act: Act) -> None:
        playing, script.since = self.playing(script), act.get("since")
        match act["kind"]:
            case "go":
                script.step = int(act["step"])
                self.chances.give_way()
            case "edit":
                self._edit(script, act["text"], act["line"])
            case "revert" if script.saved_text is not None:
                self._edit(script, script.saved_text, 0)
            case "save":
                self._save(script, act["name"].strip())
            case "delete":
                if script.saved_text is not None:
                    self.workspace.change(self.workspace.design.without_script(script.title))
                del self.shelf.scripts[script.title]
            case "branch" if (replay := self.replay(script)).steps:
                step = step_on_show(replay, script.step)
                title = f"{script.title.partition(', from step')[0]}, from step {step}"
                self._take_over(self.shelf.add(title, script_until(replay, step)), script.people)
            case "choose":
                playing.choose(act["line"], act["turn"], act.get("amount"), act.get("dice", ""))
            case "seat":
                playing.seat(act["player"], act["on"])
            case "bot":
                playing.let_bot_decide()
            case "finish":
                playing.let_bots_finish()
            case "undo":
                playing.undo()
            case "new-dice":
                playing.new_dice()
            case "stop":
                script.people = script.news_from = None

    def _edit(self, script: Script, text: str, line: int) -> None:
        """Show the step of the line that is being typed."""
        script.text, script.earlier, script.news_from = text, [], None
        with suppress(InputError):  # The page shows why the text cannot be read.
            script.step = max(0, bisect_right([step.line.number for step in self.replay(script).steps], line) - 1)

    def _save(self, script: Script, name: str) -> None:
        if name != script.title and name in self.shelf.scripts:
            raise InputError(f"There is a script called {shown(name)} already. Choose another name, or delete it.")
        self.workspace.change(self.workspace.design.with_script(name, script.text))
        self.shelf.rename(script, name)
        script.saved_text, script.saved_here = script.text, True

    def _take_over(self, script: Script, people: set[int] | None = None) -> None:
        """Whoever is to act starts as a person, so that no bot moves before the seats have been chosen."""
        replay = self.replay(script)
        actor = replay.position().actor if replay.steps else None
        script.people = set(people or ()) | (set() if actor is None or actor == NEUTRAL else {actor})
        script.step = max(0, len(replay.steps) - 1)
