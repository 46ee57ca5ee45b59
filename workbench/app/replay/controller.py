"""This module carries out what the designer does on the Replay page."""

import base64
from bisect import bisect_right
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import PurePath

from workbench.analysis.win_chances import LiveChances
from workbench.app.replay.hand_played_game import HandPlayedGame, new_seed
from workbench.app.replay.open_scripts import OpenScript, OpenScripts
from workbench.app.replay.step_data import step_on_show
from workbench.app.widgets.board.inbox import Act
from workbench.app.workspace.workspace import Workspace
from workbench.editing.script_renaming import followed
from workbench.files.text import decode_text, reading_as
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.play.position import NEUTRAL
from workbench.play.replay import Replay, run_script
from workbench.play.script_writing import missing_settings, new_script, record, script_until

ENCODING_HINT = "If its letters look wrong, choose its encoding above and upload it again."


@dataclass
class ReplayChoices:
    """These are the switches of the Replay page. They are kept in the tab's draft."""

    reveal: bool = False
    skips_forced: bool = True
    #: Whether the Script tab is open, and not the Events tab.
    editing: bool = False


@dataclass
class ReplayController:
    """A `ReplayController` turns the browser's actions into changes of the scripts and of the design.

    All that must outlive the session is in the workspace's pages, and so in the tab's draft.
    """

    workspace: Workspace
    chances: LiveChances = field(default_factory=LiveChances)

    @property
    def open_scripts(self) -> OpenScripts:
        """These are the scripts of the open design's game. Another game's wait until a design of that game is open."""
        design = self.workspace.design
        open_scripts = self.workspace.pages.get(
            f"scripts-{design.game_name}", OpenScripts, OpenScripts, OpenScripts.work
        )
        open_scripts.follow(design)
        return open_scripts

    @property
    def choices(self) -> ReplayChoices:
        """These are the page's switches, as the tab's draft keeps them."""
        return self.workspace.pages.get("replay-choices", ReplayChoices, ReplayChoices, lambda _: ())

    def replay(self, script: OpenScript) -> Replay:
        """Run the script on the open design, and return its steps."""
        return run_script(self.workspace.design, script.text)

    def playing(self, script: OpenScript) -> HandPlayedGame:
        """Return the script as a game that people can play on, with the sidebar's bots in the other seats."""
        return HandPlayedGame(
            partial(run_script, self.workspace.design), script, self.workspace.trial, self.choices.skips_forced
        )

    @property
    def filed_design(self) -> Design:
        """This is the design as last saved or opened, which is the one that a script will meet outside this tab."""
        saved = self.workspace.saved
        return saved.design if saved else self.workspace.opened

    def follow_edit(self, before: Design, after: Design) -> None:
        """Make unsaved scripts follow a resize or a rename, and its undo, as those saved in the design do."""
        if before.renamings != after.renamings:
            for script in self.open_scripts.scripts.values():
                if script.holds_work:
                    script.rewrite(followed(script.text, before, after))

    def act(self, act: Act) -> None:
        """Carry out one action from the browser, or raise `InputError` with the reason why not."""
        design, open_scripts = self.workspace.design, self.open_scripts
        if act.get("gameName", design.game_name) != design.game_name:
            return  # It was on its way when a design of another game was opened.
        match act["kind"]:
            case "select":
                open_scripts.select(act["script"])
            case "reveal":
                self.choices.reveal = bool(act["on"])
            case "skip-forced":
                self.choices.skips_forced = bool(act["on"])
            case "editing":
                self.choices.editing = bool(act["on"])
            case "new":
                design.require_playable()
                if act["play"]:
                    self._start_playing("New game", new_script(design, new_seed()))
                else:
                    open_scripts.add("New script", new_script(design, new_seed()))
            case "record":
                text = record(
                    design, act["seed"], act["game"], self.workspace.trial.ready_bots(design), self.filed_design
                )
                open_scripts.add(f"Game {act['game']} of seed {act['seed']}", text, given=True)
            case "upload":
                guesses: list[str] = []
                with reading_as(act.get("encoding") or None, guesses.append):
                    text = decode_text(base64.b64decode(act["content"]), act["name"])
                script = open_scripts.add(PurePath(act["name"]).stem, text, given=True)
                script.note = "".join(f"{guess} {ENCODING_HINT}" for guess in guesses)
            case _ if act["title"] in open_scripts.scripts:
                self._act_on(open_scripts.scripts[act["title"]], act)

    def _act_on(self, script: OpenScript, act: Act) -> None:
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
                open_scripts = self.open_scripts
                if script.saved_text is not None:
                    self.workspace.change(self.workspace.design.without_script(script.title))
                del open_scripts.scripts[script.title]
            case "branch" if (replay := self.replay(script)).steps:
                step = step_on_show(replay, script.step)
                title = f"{script.title.partition(', from step')[0]}, from step {step}"
                self._start_playing(title, script_until(replay, step), script.people)
            case "choose" | "bot" | "finish" | "undo" if act["position"] != playing.position_key:
                pass  # It was offered in a position that has gone, as the second half of a double click is.
            case "choose":
                playing.choose(act["line"], act.get("amount"), act.get("dice", ""))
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

    def _edit(self, script: OpenScript, text: str, line: int) -> None:
        """Show the step of the line that is being typed."""
        # Half of a two-part character, which a browser lets through, could not be written to the draft.
        script.text, script.earlier, script.news_from = text.encode(errors="replace").decode(), [], None
        with suppress(InputError):  # The page shows why the text cannot be read.
            script.step = max(0, bisect_right([step.line.number for step in self.replay(script).steps], line) - 1)

    def _save(self, script: OpenScript, name: str) -> None:
        open_scripts = self.open_scripts
        if name != script.title and name in open_scripts.scripts:
            raise InputError(f"There is a script called {shown(name)} already. Choose another name, or delete it.")
        # A typed scene is a test of the design, and goes on following its rules. A game that was played does not.
        text = script.text if script.people is None else self._with_settings(script.text)
        self.workspace.change(self.workspace.design.with_script(name, text))
        open_scripts.rename(script, name)
        script.text, script.saved_text, script.saved_here = text, text, True

    def _with_settings(self, text: str) -> str:
        return missing_settings(run_script(self.workspace.design, text), self.filed_design) + text

    def _start_playing(self, title: str, text: str, people: set[int] | None = None) -> None:
        """Open the text as a game to play on, which keeps the rules that it began under.

        Whoever is to act starts as a person, so that no bot moves before the seats have been chosen.
        """
        script = self.open_scripts.add(title, self._with_settings(text))
        replay = self.replay(script)
        actor = replay.position().actor if replay.steps else None
        script.people = set(people or ()) | (set() if actor is None or actor == NEUTRAL else {actor})
        script.step = max(0, len(replay.steps) - 1)
