"""These panels of the Odds page are grids: dice against armour, figure against figure, and dying."""

from collections.abc import Callable
from fractions import Fraction

import streamlit as st

from engine.common.parameters import Values
from engine.skirmish.components import Profile, Skirmish
from engine.skirmish.rules.odds import ShotOdds
from workbench.app.widgets.tab_state import mirror_buttons, remembered
from workbench.games.skirmish.app.chance_grid import show_grid
from workbench.games.skirmish.odds import chances
from workbench.games.skirmish.odds.circumstances import circumstances_of, under
from workbench.model.wording import dice_words

#: The tables go at least this far, and as far as the design's own figures.
_LEAST_DICE, _LEAST_ARMOUR = 8, 3
_LEADS = range(-5, 6)
_HARM = "The exact chance that a warrior dies, healing counted, or that a figure with hull loses a point of it."


def show_shots(skirmish: Skirmish) -> None:
    """Show the chances of a hit, a wound and a death, by shooting dice and armour."""
    rules, profiles = skirmish.rules, skirmish.profiles
    dice = range(1, max([_LEAST_DICE, *(one.dice for one in profiles)]) + 1)
    armours = range(max([_LEAST_ARMOUR, *(one.armour for one in profiles)]) + 1)
    tables: dict[str, tuple[str, str, Callable[[ShotOdds], Fraction]]] = {
        "hit": ("A hit", "It kills a warrior, or takes a hull point.", lambda odds: odds.hit),
        "wound": ("A wound, with no hit", "Figures with hull ignore it.", lambda odds: odds.wound),
        "dies": ("A warrior dies", "Of a hit, or an unhealed wound.", lambda odds: chances.dies_of_shot(rules, odds)),
    }
    for place, (name, (title, meaning, chance)) in zip(st.columns(len(tables)), tables.items(), strict=True):
        rows = [
            (str(count), [chance(chances.shot(rules, count, armour)) if count > armour else None for armour in armours])
            for count in dice
        ]
        with place:
            show_grid(name, title, meaning, "Dice", [f"Armour {armour}" for armour in armours], rows)
    st.caption(
        "All exact, for one shot; point at a cell for its fraction. "
        "Each point of armour takes a die away, and with none left (–) there is no shot."
    )


def show_figures(skirmish: Skirmish) -> None:
    """Show figure against figure, in the circumstances that the designer picks for each."""
    offered, sides = circumstances_of(skirmish), []
    titles = {"odds-row": "The figure on the left is", "odds-column": "Its target or foe is"}
    for place, (key, title) in zip(st.columns(len(titles)), titles.items(), strict=True):
        kept, keep = remembered(key, tuple[str, ...]())
        chosen = [label for label in kept if label in offered]
        if offered:
            place.multiselect(
                title,
                list(offered),
                placeholder="In the open, with no help",
                help="Bonuses add up. Equal auras count once, and only the last kind of cell that is open to a figure.",
                **mirror_buttons(key, chosen, lambda labels, keep=keep: keep(tuple(labels))),  # type: ignore[misc]
            )
        sides.append([under(profile, map(offered.__getitem__, chosen)) for profile in skirmish.profiles])
    _show_figure_shots(skirmish.rules, *sides)
    _show_figure_melees(skirmish.rules, *sides)


def _show_figure_shots(rules: Values, figures: list[Profile], targets: list[Profile]) -> None:
    """Show the chance that each of the design's shooters harms each kind of figure with one shot."""
    rows = [
        (
            f"{shooter.name}, {dice_words(shooter.dice)}",
            [chances.harm_by_shot(rules, shooter, one) if shooter.dice > one.armour else None for one in targets],
        )
        for shooter in filter(chances.can_shoot, figures)
    ]
    if not rows:
        st.info("No figure of this design has both shooting dice and a range.")
        return
    show_grid("figure-shots", "One shot", _HARM, "Shooter ↓ target →", list(map(_as_target, targets)), rows)
    st.caption(
        "In range and in sight, with only the bonuses chosen above. – means that the armour leaves no dice."
        + " A blast's harm to others is left out." * any(one.blast for one in figures)
    )


def _show_figure_melees(rules: Values, figures: list[Profile], others: list[Profile]) -> None:
    """Show the chance that each kind of figure beats or harms each other in one melee."""
    fighters, foes = (list(filter(chances.can_fight, each)) for each in (figures, others))
    measures: dict[str, tuple[str, Callable[[Profile, Profile], Fraction]]] = {
        "Wins": (
            "The exact chance that the figure on the left has the higher total.",
            lambda own, foe: chances.duel(rules, own, foe).win,
        ),
        "Kills or damages": (_HARM, lambda own, foe: chances.harm_by_melee(rules, own, foe)),
    }
    shown, choose = remembered("melee-chance", "Wins", measures)
    tied = mirror_buttons("melee-chance", shown, choose)
    st.segmented_control("Chance shown", list(measures), required=True, label_visibility="collapsed", **tied)
    meaning, chance = measures[shown]
    if not fighters:
        st.info("No figure of this design can be in a melee.")
        return
    rows = [
        (
            f"{own.name}, {own.melee:+}",
            [chance(own, foe) if chances.can_meet_in_melee(own, foe) else None for foe in foes],
        )
        for own in fighters
    ]
    title = f"One melee, one against one: {shown.lower()}"
    show_grid("figure-melees", title, meaning, "Figure ↓ foe →", list(map(_as_target, foes)), rows)
    st.caption(
        "It does not matter who attacks. A loser has room to flee, and only the bonuses chosen above count. "
        "Two guns never fight (–), and a plane is never in melee."
    )


def show_dying(skirmish: Skirmish) -> None:
    """Show a melee's outcomes by the lead in bonus, and the chance of dying after each kind of mishap."""
    rules = skirmish.rules
    by_lead = [chances.melee(rules["melee.group"], [lead], [0]) for lead in _LEADS]
    rows = [
        ("Wins", [odds.win for odds in by_lead]),
        ("Ties, and is wounded", [odds.tie for odds in by_lead]),
        ("Loses", [odds.lose for odds in by_lead]),
        ("Dies in the end", [chances.dies_of_melee(rules, odds) for odds in by_lead]),
        ("The foe dies in the end", [chances.dies_of_melee(rules, chances.reverse(odds)) for odds in by_lead]),
    ]
    meaning = "By how far one's melee bonus is above the other's."
    leads = [f"{one:+}" if one else "0" for one in _LEADS]
    show_grid("melee-by-lead", "A melee between two warriors", meaning, "Lead", leads, rows)
    mishaps = {
        "A fall (light wound)": chances.dies_of_wound(rules, "light"),
        "A tie in melee (medium wound)": chances.dies_of_wound(rules, "medium"),
        "A shot's wound (heavy)": chances.dies_of_wound(rules, "heavy"),
        "A lost melee": chances.dies_of_defeat(rules),
    }
    show_grid(
        "mishaps", "Once it has happened", "", "After", list(mishaps), [("The warrior dies", [*mishaps.values()])]
    )
    st.caption(
        "All exact. A loser has room to flee, and the battle lasts until the healing roll. "
        "For dying of a shot, see Dice against armour."
    )


def _as_target(figure: Profile) -> str:
    return figure.name if chances.takes_wounds(figure) else f"{figure.name} (hull\xa0{figure.hull})"
