"""This module declares what the tuner may change in a skirmish design, and its first targets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.skirmish.components import PROFILE_LIMITS, Profile, Skirmish
from workbench.analysis.tuning.knobs import Group, Knob, Tunables, nearby, parameter_knob, slug, with_own_names
from workbench.games.skirmish.design.armies import army_points, with_costs, with_count
from workbench.games.skirmish.design.parts import skirmish_of, things_of
from workbench.model.design import Design
from workbench.model.thing_numbers import ThingNumber

#: How far each number of a profile may go from a small value, and what a sentence calls it.
_NUMBERS = {
    "dice": (1, "shooting dice"),
    "range": (2, "range"),
    "armour": (1, "armour"),
    "melee": (2, "melee bonus"),
    "hull": (1, "hull"),
    "speed": (1, "speed"),
}
_DECKS = {"magic": "magic card", "artifacts": "artifact"}


def tunables(design: Design) -> Tunables:
    """Offer the tuner the costs and numbers of the figures that the armies field, and each card's copies."""
    skirmish = skirmish_of(design)
    numbers = {one.name: one for one in design.parameters if isinstance(one, ThingNumber)}
    fielded = {own_id: one for own_id, one in things_of(design, "figures").items() if any(_counts(skirmish, one))}
    traits = (knob for own_id, one in fielded.items() for knob in _profile_knobs(design, numbers, own_id, one))
    costs = (_cost_knob(skirmish, own_id, profile) for own_id, profile in fielded.items())
    cards = (_copies_knob(design, one) for one in numbers.values() if one.name.endswith(".copies"))
    return Tunables(
        groups=(
            Group("costs", "Figures’ costs (the same points then buy more or fewer)", with_own_names(costs)),
            Group("figures", "Figures’ dice, range, armour, melee, hull and speed", with_own_names(traits)),
            Group("cards", "How many copies each card has", with_own_names(cards)),
        ),
        targets=("fair=2.5", "rounds=10..20", "on_points=..2%"),
        changes=("costs", "figures"),
        games=12_000,
        seat_figure="side{}_wins",
        ceilings={"rounds": "game.max_rounds", "mean_rounds": "game.max_rounds"},
        drastic=("game.first", "game.max_rounds"),
    )


def _profile_knobs(design: Design, numbers: dict[str, ThingNumber], own_id: str, profile: Profile) -> Iterator[Knob]:
    """Offer a figure's numbers. One that shoots or drives still does, and one that does not never starts."""
    for key, (least, words) in _NUMBERS.items():
        number = numbers.get(f"figures.{own_id}.{key}")
        if number and (key not in ("dice", "range") or (profile.dice and profile.range)):
            near = nearby(getattr(profile, key), number.low, number.high, least)
            options = tuple(value for value in near if value or key in ("armour", "melee"))
            name, label = f"{key}.{slug(profile.name)}", f"{profile.name}’s {words}"
            yield replace(parameter_knob(design, number), name=name, label=label, options=options, rule=number.name)


def _copies_knob(design: Design, number: ThingNumber) -> Knob:
    card = things_of(design, number.kind)[number.id].name
    name, label = f"{slug(_DECKS[number.kind])}.{slug(card)}", f"Copies of the {_DECKS[number.kind]} “{card}”"
    knob = parameter_knob(design, number)
    return replace(knob, name=name, label=label, options=tuple(filter(None, knob.options)), rule=number.name)


def _counts(skirmish: Skirmish, profile: Profile) -> list[int]:
    """Count the figures of one kind in each army."""
    return [sum(unit.count for unit in army.units if unit.figure == profile.name) for army in skirmish.armies]


def _bought(skirmish: Skirmish, side: int, profile: Profile, cost: int) -> int:
    """Count what the points spent on a kind of figure buy at a new cost.

    That is to the nearest figure, within the points limit and the most copies, and never none.
    """
    count, limit = _counts(skirmish, profile)[side], int(skirmish.rules["army.points"])
    most = [each.most for each in skirmish.armies[side].allowed if each.figure == profile.name]
    most += [(limit - army_points(skirmish)[side] + count * profile.cost) // cost] if limit else []
    return max(1, min([(2 * count * profile.cost + cost) // (2 * cost), *most])) if count else 0


def _cost_knob(skirmish: Skirmish, own_id: str, profile: Profile) -> Knob:
    """Offer a figure's cost.

    A cost alone hardly alters a battle, so each army buys the figure anew with the points that it spent on it.
    """

    def remark(cost: int) -> str:
        return " ".join(
            f"{skirmish.armies[side].name}: {bought} of them in place of {count}."
            for side, count in enumerate(_counts(skirmish, profile))
            if (bought := _bought(skirmish, side, profile, cost)) != count
        )

    most, limits = max(_counts(skirmish, profile)), PROFILE_LIMITS["cost"]
    # For each number of figures, the cost that keeps the army's total nearest to what it was.
    costs = {round(most * profile.cost / count) for count in range((most + 1) // 2, max(most + 2, most * 3 // 2 + 1))}
    options = tuple(cost for cost in sorted(costs) if limits[0] <= cost <= limits[1] and remark(cost))
    name, label = f"cost.{slug(profile.name)}", f"{profile.name}’s cost"
    return Knob(
        name, label, profile.cost, options, partial(_repriced, own_id), limits, remark, f"figures.{own_id}.cost"
    )


def _repriced(own_id: str, design: Design, cost: int) -> Design:
    skirmish, profile = skirmish_of(design), things_of(design, "figures")[own_id]
    for side, count in enumerate(_counts(skirmish, profile)):
        if (bought := _bought(skirmish, side, profile, cost)) != count:
            design = with_count(design, side, profile, bought)
    return with_costs(design, {profile.name: cost})
