"""This module declares every rule parameter of Fantasy Skirmish. Compiled rules read `shot.hit` as `rules.shot_hit`."""

from engine.common.parameters import Parameter, Value
from engine.skirmish.components import MAX_ROUNDS

MAX_GROUP = 20
_NEVER = "7 means never."

# fmt: off
PARAMETERS = (
    Parameter("game.first", 0, "First to play", "The side that starts. 0 draws one at random for each battle.",
              "S1.3", "ruling", "Set-up", 0, 2),
    Parameter("game.max_rounds", 100, "Round limit", "After this many rounds, the side with more points left wins.",
              "S1.4", "ruling", "Set-up", 1, MAX_ROUNDS),
    Parameter("table.step_cm", 3, "Centimetres a step", "The side of a cell. It changes distances in cm, not play.",
              "S1.1", "text", "Set-up", 1, 10),
    Parameter("army.points", 0, "Points limit", "The most that an army may cost. 0 means no limit.",
              "S1.3", "ruling", "Set-up", 0, 9999),

    Parameter("manoeuvre.units", 1, "Units that manoeuvre", "Warriors or groups that act each turn. 0 means all.",
              "S5.2", "ruling", "Manoeuvre", 0, 20, common=True),
    Parameter("groups.max_size", 10, "Largest group", "The most warriors on one cell. 1 means no groups.",
              "S5.3", "ruling", "Manoeuvre", 1, MAX_GROUP, common=True),
    Parameter("ledge.fall", 1, "Fall from a ledge on", "A unit that enters a ledge falls on this roll or less.",
              "S5.4", "ruling", "Manoeuvre", 0, 6),

    Parameter("shot.hit", 6, "A shot hits on", f"Any die that shows this or more is a hit. {_NEVER}",
              "S7.1", "text", "Shots", 1, 7, common=True),
    Parameter("shot.wound", 5, "A shot wounds on", f"With no hit, any die that shows this or more wounds. {_NEVER}",
              "S7.1", "text", "Shots", 1, 7, common=True),

    Parameter("melee.group", "best", "A group's melee total", "The best of its members' totals, or their sum.",
              "S6.3", "ruling", "Melee", choices=("best", "sum"), common=True),
    Parameter("melee.loser", "dies", "A loser who does not flee", "Such a warrior dies, or takes a medium wound.",
              "S6.2", "ruling", "Melee", choices=("dies", "wounded"), common=True),
    Parameter("melee.flee", 2, "A loser flees on", "A warrior who loses a melee runs on this roll or less.",
              "S6.1", "text", "Melee", 0, 6),
    Parameter("melee.flee_steps", 5, "Steps of a flight", "How far a fleeing warrior may run.",
              "S6.1", "text", "Melee", 0, 20),

    Parameter("healing.light", 4, "A light wound heals on", f"The roll that cures a fall. {_NEVER}",
              "S3.1", "text", "Healing", 1, 7),
    Parameter("healing.medium", 4, "A medium wound heals on", f"The roll that cures a melee wound. {_NEVER}",
              "S3.1", "text", "Healing", 1, 7),
    Parameter("healing.heavy", 4, "A heavy wound heals on", f"The roll that cures a shot's wound. {_NEVER}",
              "S3.1", "text", "Healing", 1, 7, common=True),

    Parameter("magic.start_cards", 1, "Starting magic cards", "Cards that each side draws before the battle.",
              "S1.1", "text", "Magic and artifacts", 0, 10),
    Parameter("magic.one_card", 3, "One magic card on", f"The least roll that draws a card. {_NEVER}",
              "S4.1", "text", "Magic and artifacts", 1, 7),
    Parameter("magic.two_cards", 6, "Two magic cards on", f"The least roll that draws two. {_NEVER}",
              "S4.1", "text", "Magic and artifacts", 1, 7),
    Parameter("artifacts.find", 6, "An artifact is found on", f"The least roll that draws an artifact. {_NEVER}",
              "S9.1", "text", "Magic and artifacts", 1, 7),
)
# fmt: on

DEFAULTS: dict[str, Value] = {parameter.name: parameter.default for parameter in PARAMETERS}
