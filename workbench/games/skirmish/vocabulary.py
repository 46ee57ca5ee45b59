"""This module declares each word of the skirmish's sentences, once."""

from dataclasses import replace

from workbench.model.language.voice import message
from workbench.model.sentences.words import BonusesGap, NumberGap, ThingKind, Vocabulary, Word, Wording

BONUSES = BonusesGap(
    {
        "armour": message("{count:+} armour"),
        "melee": message("{count:+} melee"),
        "dice": message("{count:+dice}"),
        "range": message("{count:+} range"),
        "steps": message("{count:+steps}"),
        "healing": message("{count:+} healing"),
    },
    most=20,
)
_PENALTIES = replace(BONUSES, default=-1)
_STEPS = NumberGap("steps within which it works", 2, low=1, high=20, key="reach")
_DICE = NumberGap("dice of the shot", 3, low=1, high=20)
_HULL = NumberGap("hull regained", 1, high=99)
_WORN = ("figure", "artifact")

_KINDS = (
    ThingKind("figure", "a figure", "friends within 2 steps get +1 melee", fires="while the figure stands"),
    ThingKind("artifact", "an artifact", "friends within 1 step get +1 armour", fires="while its bearer stands"),
    ThingKind("magic", "a magic card", "an enemy gets -1 armour", fires="when the card is cast"),
)

_WORDS = (
    Word(
        "turn_start", "when", "at turn start", on=_WORN,
        example="at turn start", help="As the turn of the figure's side begins.",
        printed=Wording(message("at turn start")),
    ),
    Word(
        "destroyed", "when", "when destroyed", on=_WORN,
        example="when destroyed", help="As the figure leaves the table.",
        printed=Wording(message("when destroyed")),
    ),
    Word(
        "friends_near", "effect", "friends within _ step/steps get _", (_STEPS, BONUSES), on=_WORN, after="",
        example="friends within 2 steps get +1 healing",
        help="For others than the figure itself, while it stands. Equal sentences do not add up.",
        printed=Wording(message("friends within {reach:steps} get {bonuses}")),
    ),
    Word(
        "enemies_near", "effect", "enemies within _ step/steps get _", (_STEPS, _PENALTIES), on=_WORN, after="",
        example="enemies within 3 steps get -1 melee", help="While the figure stands. Equal sentences do not add up.",
        printed=Wording(message("enemies within {reach:steps} get {bonuses}")),
    ),
    Word(
        "regain_hull", "effect", "regain _ hull", (_HULL,), on=_WORN, after="turn_start",
        example="regain 1 hull", help="Up to the figure's listed hull.",
        printed=Wording(message("regain {count:hull}")),
    ),
    Word(
        "explode", "effect", "units within _ step/steps take a shot of _ die/dice", (_STEPS, _DICE),
        on=_WORN, after="destroyed",
        example="units within 1 step take a shot of 3 dice",
        help="Friends and enemies alike. It falls on a group's cheapest member.",
        printed=Wording(message("units within {reach:steps} take a shot of {count:dice}")),
    ),
    Word(
        "enemy_gets", "effect", "an enemy gets _", (_PENALTIES,), on=("magic",),
        example="an enemy gets -1 armour", help="One enemy unit, until the caster's next turn begins.",
        printed=Wording(message("an enemy gets {bonuses} until your next turn")),
    ),
    Word(
        "friend_gets", "effect", "a friend gets _", (BONUSES,), on=("magic",),
        example="a friend gets +1 melee and +1 armour", help="One of the caster's units, until their next turn begins.",
        printed=Wording(message("a friend gets {bonuses} until your next turn")),
    ),
    Word(
        "friend_regains", "effect", "a friend regains _ hull", (_HULL,), on=("magic",),
        example="a friend regains 1 hull", help="One of the caster's units, up to its listed hull.",
        printed=Wording(message("a friend regains {count:hull}")),
    ),
    Word(
        "enemy_shot", "effect", "an enemy takes a shot of _ die/dice", (_DICE,), on=("magic",),
        example="an enemy takes a shot of 3 dice", help="One enemy unit.",
        printed=Wording(message("an enemy takes a shot of {count:dice}")),
    ),
)  # fmt: skip

VOCABULARY = Vocabulary(_KINDS, _WORDS)
