"""This module declares what the findings look for in Fantasy Skirmish, and the advice that they give."""

from collections import Counter
from collections.abc import Hashable, Iterator
from functools import partial

from engine.skirmish.components import LEDGE_SYMBOL, SIDES, Goal, Skirmish
from workbench.analysis.figures.measures import PerGame, Share, TallyShare, Traffic, column, equals
from workbench.analysis.findings.criteria import Busiest, Criteria, Kind, Part, Priced, Ware, regions
from workbench.games.skirmish.analysis.thing_figures import has_ability
from workbench.games.skirmish.design.armies import army_points, objectives_of, with_count
from workbench.games.skirmish.design.goals import goal_text
from workbench.games.skirmish.design.in_play import InPlay
from workbench.games.skirmish.design.parts import skirmish_of, things_of
from workbench.games.skirmish.design.tables import KINDS
from workbench.model.design import Design
from workbench.model.thing_numbers import rules_of_thing

_NEVER = 7  # as a roll that is needed
#: About this share of an army's points is taken away to price a figure: enough to show, too little to cause a rout.
_TAKEN_AWAY = 0.15
_MAGIC, _ARTIFACT, _MELEE, _WOUND = "a magic card", "an artifact", "a melee", "a wound"
_DEADLINESS = ("manoeuvre.units", "shot.hit", "shot.wound", "healing.heavy", "melee.loser")
_PARAMETERS: dict[Kind, tuple[str, ...]] = {
    "seat": ("manoeuvre.units", "shot.hit", "melee.group", "game.first"),
    "order": ("manoeuvre.units", "magic.start_cards", "game.first"),
    "stall": ("game.max_rounds", *_DEADLINESS),
    "drag": ("manoeuvre.units", "melee.flee", "healing.heavy"),
    "length": _DEADLINESS,
    "runaway": ("shot.hit", "healing.heavy", "melee.group", "magic.one_card"),
    "luck": ("manoeuvre.units", "shot.hit", "melee.group", "magic.one_card"),
    "late": ("shot.hit", "healing.heavy", "melee.loser"),
}
#: The numbers of a figure of which more is always better. A blast also falls on friends.
_MERITS = ("dice", "range", "armour", "melee", "hull", "speed", "steps", "healing", "lobs")
_STYLES = {
    "rusher": ("shot.hit", "melee.flee", "melee.loser", "manoeuvre.units"),
    "sniper": ("shot.hit", "shot.wound", "healing.heavy", "manoeuvre.units"),
    "masser": ("groups.max_size", "melee.group", "manoeuvre.units"),
}
_ADVICE: dict[Kind, str] = {
    "seat": "Give the weaker army more figures or better cover, or mend a figure's price.",
    "stall": "Look for figures that cannot reach or harm each other.",
    "drag": "Long battles are mostly chases of the last few figures. Try a smaller table or less cover.",
    "length": "Try smaller armies, or let them start closer.",
    "wait": "Each side waits for the other's whole turn. Try fewer units that manoeuvre, or smaller armies.",
    "mechanic": "Make it likelier or worth more, or drop the rule.",
    "card": "Give it more copies or an effect that the armies can use, or drop it.",
    "region": "Give the armies a reason to go there, or make the table smaller.",
    "dominated": "Make it cheaper or the other dearer, or give it something that the other lacks.",
    "luck": "Let position count for more: add cover and goals, or figures that are good at different things.",
    "late": "Let losses last, or make a goal harder to snatch at the end.",
    "price": "Worth is measured at the other figures' prices, in these armies and on this table. So change one cost "
    "at a time, even out the armies' points, and look again.",
}


def criteria(design: Design) -> Criteria:
    """List the mechanics, cards and areas that should see use, the figures to price, and the rules behind faults."""
    in_play = InPlay(design)
    skirmish, recruits = in_play.skirmish, in_play.recruits
    return Criteria(
        games=3_000,
        seat_word="side",
        seat_cells=tuple(
            tuple(dict.fromkeys(one.cell for one in recruits if one.side == side)) for side in range(SIDES)
        ),
        fixed_start=design.rules["game.first"] != 0,
        styles=tuple(_STYLES),
        parts=(*_mechanics(in_play), *_inventions(in_play), *_cards(in_play), *_areas(skirmish)),
        priced=tuple(_priced(in_play)),
        wares=tuple(_wares(in_play)),
        margin=_margin,
        parameters=_PARAMETERS,
        style_parameters=_STYLES,
        advice=_ADVICE,
    )


def _mechanics(in_play: InPlay) -> Iterator[Part]:
    def mechanic(counted: str, name: str, *parameters: str, after: str = "") -> Part:
        cells = ledges if counted == "falls" else ()
        return Part("mechanic", name, f"Games with {name}", Share(column(counted)), cells, parameters, after)

    skirmish = in_play.skirmish
    rules, ledges = skirmish.rules, tuple(skirmish.table.cells(LEDGE_SYMBOL))
    fielded = [(one.side, skirmish.profiles[one.profile]) for one in in_play.recruits]
    warriors = max(Counter(side for side, profile in fielded if profile.kind == "warrior").values(), default=0)
    shooters = any(profile.dice for _, profile in fielded)
    yield mechanic("melees", _MELEE, "shot.hit", "manoeuvre.units")
    if shooters:
        yield mechanic("shots", "a shot", "manoeuvre.units")
    if warriors and rules["melee.flee"]:
        yield mechanic("flights", "a flight from a melee", "melee.flee", after=_MELEE)
    if in_play.falls:
        yield mechanic("falls", "a fall from a ledge", "ledge.fall")
    wounds = {"heavy": shooters and int(rules["shot.wound"]) < int(rules["shot.hit"])}
    wounds["medium"] = rules["melee.loser"] == "wounded"
    if warriors and any(wounds.values()):
        yield mechanic("wounds", _WOUND, "shot.wound", "melee.loser")
        if cures := [key for kind in wounds if wounds[kind] and rules[key := f"healing.{kind}"] != _NEVER]:
            yield mechanic("recoveries", "a recovery", *cures, after=_WOUND)
    if warriors > 1 and rules["groups.max_size"] != 1:
        yield mechanic("groups_formed", "joining a group", "groups.max_size", "melee.group", "manoeuvre.units")
    if in_play.magic:
        yield mechanic("cards_played", _MAGIC, "magic.one_card", "magic.start_cards")
    if in_play.artifacts:
        yield mechanic("artifacts_found", _ARTIFACT, "artifacts.find")


def _inventions(in_play: InPlay) -> Iterator[Part]:
    """Yield the goals, the reinforcements and the figures' abilities, each with the numbers that bear on it."""
    design, armies = in_play.design, in_play.skirmish.armies

    def numbers(start: str) -> tuple[str, ...]:
        return tuple(one.name for one in design.parameters if one.name.startswith(start))

    ids = list(things_of(design, "armies"))
    for number, (side, goal) in enumerate(in_play.goals, 1):
        name = f"a win for {armies[side].name} by “{goal_text(goal)}”"
        cells = tuple(cell for _, cell, held in objectives_of(in_play.skirmish) if held is goal)
        rules = numbers(f"armies.{ids[side]}.goal_") if cells else ()
        yield Part(
            "mechanic", name, f"Games with {name}", Share(equals("goal", number)), cells, rules, key=f"goal {number}"
        )
    if in_play.reinforcements:
        rules = tuple(name for own_id in ids for name in numbers(f"armies.{own_id}.wave_"))
        yield Part("mechanic", "a reinforcement", "Games with a reinforcement", Share(column("arrivals")), (), rules)
    for number, (own_id, profile) in enumerate(things_of(design, "figures").items()):
        if has_ability(profile) and profile in in_play.fielded:
            name = f'the ability of "{profile.name}"'
            uses = Busiest(tuple(TallyShare("abilities", number * SIDES + side) for side in range(SIDES)))
            yield Part("mechanic", name, f"Games in which {name} works", uses, (), numbers(f"figures.{own_id}.does."))


def _cards(in_play: InPlay) -> Iterator[Part]:
    skirmish = in_play.skirmish
    decks = (
        ("magic_used", skirmish.magic if in_play.magic else (), "magic card", _MAGIC, "magic.one_card"),
        ("artifacts_used", skirmish.artifacts if in_play.artifacts else (), "artifact", _ARTIFACT, "artifacts.find"),
    )
    for tally, cards, what, after, parameter in decks:
        for slot, card in enumerate(cards):
            if card.copies:
                name = f'the {what} "{card.name}"'
                uses = Busiest(tuple(TallyShare(tally, slot * SIDES + side) for side in range(SIDES)))
                yield Part("card", name, f"Games in which the keener side uses {name}", uses, (), (parameter,), after)


def _areas(skirmish: Skirmish) -> Iterator[Part]:
    """Yield the table's areas, but not the deployment zones, which are in use even if nobody falls there."""
    own = "".join(kind.symbol for kind in skirmish.cell_kinds if len(kind.closed_to) < len(KINDS))
    for name, cells in regions(skirmish.table, f".{LEDGE_SYMBOL}{own}", across=3):
        fallen = Traffic("fallen", tuple(map(skirmish.cell_number, cells)))
        yield Part("region", name, f"Figures a game that fall in {name}", fallen, cells)


def _wares(in_play: InPlay) -> Iterator[Ware]:
    """Yield the figures, each with the armies whose lists may have it. One that a goal names is like no other."""
    design, armies = in_play.design, in_play.skirmish.armies
    hunted = {goal.subject for _, goal in in_play.goals if goal.kind == "destroy"}
    for own_id, profile in things_of(design, "figures").items():
        buyers = frozenset(
            side
            for side, army in enumerate(armies)
            if not army.allowed or any(one.figure == profile.name and one.most for one in army.allowed)
        )
        merits: dict[Hashable, float] = {name: getattr(profile, name) for name in (*_MERITS, "flies")}
        nature = (profile.kind, profile.is_plane, profile.blast, profile.does)
        numbers = rules_of_thing(design.parameters, "figures", own_id)
        if profile.name not in hunted:
            cost = f"figures.{own_id}.cost"
            yield Ware(own_id, f'the figure "{profile.name}"', profile.cost, cost, nature, merits, numbers, buyers)


def _margin(design: Design) -> PerGame:
    """Measure the share of the first army that is left, less that of the second."""
    first, second = army_points(skirmish_of(design))
    return lambda sample: sample["points_lost_2"] / second - sample["points_lost_1"] / first


def _priced(in_play: InPlay) -> Iterator[Priced]:
    design, skirmish = in_play.design, in_play.skirmish
    for side, (counts, total) in enumerate(zip(in_play.counts, army_points(skirmish), strict=True)):
        # An army's only kind of figure has all its points and does all its work, whatever it costs.
        for number, count in sorted(counts.items()) if len(counts) > 1 else ():
            profile = skirmish.profiles[number]
            is_hunted = Goal("destroy", profile.name) in skirmish.armies[1 - side].goals
            taken = min(count - is_hunted, max(1, round(_TAKEN_AWAY * total / profile.cost)))
            cells = dict.fromkeys(one.cell for one in in_play.recruits if (one.side, one.profile) == (side, number))
            if taken:
                without = partial(with_count, design, side, profile, count - taken)
                share, rule = taken * profile.cost / total, f"figures.{list(things_of(design, 'figures'))[number]}.cost"
                yield Priced(profile.name, side, profile.cost, without, share, tuple(cells), (rule,))
