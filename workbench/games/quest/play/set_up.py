"""This module starts a quest from a script's `hero` and `first` lines. `expect` shares `hero`'s keys."""

from collections.abc import Mapping, Sequence

from engine.common.decks import take
from engine.quest.components import MAX_CARD_AMOUNT, MAX_PLAYERS, Quest
from engine.quest.layout import Terrain
from engine.quest.movement.moves import board_of
from engine.quest.numbering import FIRST_HERO, PLAIN_HERO, item_number
from engine.quest.rules.goals import meets_goal
from engine.quest.rules.possessions import add_items
from engine.quest.rules.setup import deal, new_game, seat_hero
from engine.quest.state import MAX_GEMS, NOBODY, Game
from engine.quest.words import program_of
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.files.script_text import (
    SHARED_WORDS,
    Line,
    LineError,
    blaming,
    pick,
    quoted,
    read_line,
    read_number,
    read_switch,
)
from workbench.games.quest.design.spots import find_spot, layout_of, spot_title
from workbench.games.quest.design.thing_problems import SET_UP_WORDS
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.games.quest.play.narration import Narrator
from workbench.model.design import Design
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.play.script_lines import read_first

HERO_KEYS = ("at", "gems", "tears", "items", "wanted", "shopped", "skips")

Trait = int | bool | list[str]


def opening(design: Design, seed: int, number: int) -> list[str]:
    """Write the set-up lines of a seeded game: its heroes, and who starts."""
    design.require_playable()
    game, names, lines = _dealt(design, seed, number)
    return [*lines, f"first {quoted(names[game.first])}"]


def _dealt(design: Design, seed: int, number: int) -> tuple[Game, list[str], list[str]]:
    """Deal a game from the seed. Return it, its heroes' names and their lines."""
    layout = layout_of(design)
    game, names, lines = new_game(layout), list[str](), list[str]()
    deal(game, seed, number)
    for seat in range(game.rules.game_players):
        card = name = layout.quest.heroes[game.heroes[seat].thing - FIRST_HERO].name
        while _is_taken(design, name, names):  # A standard hero may have the name of a designer's opponent.
            name += " the Hero"
        names.append(name)
        lines.append(f"hero {quoted(name)}" + (f" as={quoted(card)}" if name != card else ""))
    return game, names, lines


def _is_taken(design: Design, name: str, heroes: Sequence[str]) -> bool:
    opponents = [opponent.name for opponent in layout_of(design).quest.opponents]
    return folded(name) in map(folded, [*heroes, *opponents, *SHARED_WORDS, *SET_UP_WORDS])


def start_game(design: Design, lines: Sequence[Line], seed: int, number: int) -> tuple[QuestInProgress, list[str]]:
    """Set a game up as the lines say. Return it, with `hero` lines for the heroes that were left to the seed."""
    hero_lines, drawn_lines = [line for line in lines if line.keyword == "hero"], list[str]()
    if not hero_lines:
        design.require_playable()
        drawn_lines = _dealt(design, seed, number)[2]
        hero_lines = [read_line(text, 0) for text in drawn_lines]
    names = _read_names(design, hero_lines)
    first = read_first(lines, names, "hero")
    design = design.with_rules({"game.players": len(names), "game.first": first + 1})
    with blaming(hero_lines[-1].number):
        design.require_playable()
    layout = layout_of(design)
    board, program = board_of(layout.quest).plain, program_of(layout).plain
    state = QuestInProgress(design, layout, board, program, new_game(layout), tuple(names))
    state.game.deals_heroes = False
    for seat, line in enumerate(hero_lines):
        with blaming(line.number):
            line.allow(*HERO_KEYS, "as")
            seat_hero(state.game, seat, _read_hero(layout.quest, names[seat], line.options.get("as")))
            _equip(state, seat, read_traits(design, line))
    deal(state.game, seed, number)
    state.take_down_log(Narrator(state.naming, names, ()))
    return state, drawn_lines


def _hero_name(line: Line) -> str:
    if len(line.words) != 2 or not line.words[1].strip():
        raise LineError('Write hero and one name, in quotes if it has a space, as in: hero "Ice King"')
    return line.words[1].strip()


def _read_hero(quest: Quest, name: str, played_as: str | None) -> int:
    """Return the number of the design's hero that a `hero` line means, or PLAIN_HERO."""
    numbers = {hero.name: number for number, hero in enumerate(quest.heroes, FIRST_HERO)}
    if played_as is not None:
        by_id = next((hero.name for hero in quest.heroes if hero.id == folded(played_as)), played_as)
        return numbers[pick(by_id, numbers, "hero")]
    return numbers[pick(name, numbers, "hero")] if folded(name) in map(folded, numbers) else PLAIN_HERO


def _read_names(design: Design, lines: Sequence[Line]) -> list[str]:
    names: list[str] = []
    for line in lines:
        with blaming(line.number):
            name = _hero_name(line)
            if len(name) > MAX_NAME_LENGTH or not name.isprintable():
                raise LineError(f"A hero's name has up to {MAX_NAME_LENGTH} ordinary characters. Choose another.")
            if _is_taken(design, name, names):
                raise LineError(f"{shown(name)} is taken, by a hero, an opponent or a keyword. Choose another name.")
            if len(names) == MAX_PLAYERS:
                raise LineError(f"One to {MAX_PLAYERS} heroes play, and this script has {len(lines)}.", "Q1.1")
            names.append(name)
    return names


def read_item(quest: Quest, word: str, others: Mapping[str, int] | None = None) -> int:
    """Return the number of the item that a script names by its id or its name, in the singular or the plural.

    `others` are more words that may stand there, with their numbers.
    """
    ids = {item.id: number for number, item in enumerate(quest.items)} | dict(others or {})
    known = {folded(item.name): number for number, item in enumerate(quest.items)}
    known |= {folded(each): number for each, number in ids.items()}
    joined = folded(word).replace(" ", "_")
    for spelling in (folded(word), joined, joined.removesuffix("s")):
        if spelling in known and word not in ids:
            return known[spelling]
    return ids[pick(word, ids, "item")]


def read_traits(design: Design, line: Line, *, arena: bool = False) -> dict[str, Trait]:
    """Read the values of the `HERO_KEYS` in a `hero` or `expect` line. `arena` allows the cells of the arena."""
    quest = layout_of(design).quest
    highest = {"gems": MAX_GEMS, "tears": MAX_GEMS, "skips": MAX_CARD_AMOUNT}
    traits: dict[str, Trait] = {}
    for key, word in line.options.items():
        if key == "at":
            traits[key] = find_spot(design, word, arena=arena)
        elif key == "items":
            items = [read_item(quest, item) for item in word.split(",") if folded(item) not in ("", "none")]
            traits[key] = [quest.items[item].id for item in sorted(items)]
        elif key in highest:
            traits[key] = read_number(word, f"{key}=", 0, highest[key])
        elif key in HERO_KEYS:
            traits[key] = read_switch(word, f"{key}=")
    return traits


def _hand_out(state: QuestInProgress, seat: int, item_ids: list[str]) -> None:
    """Give a hero these items, in place of those that they start with."""
    game = state.game
    for item, count in enumerate(game.heroes[seat].items):
        if count:
            add_items(game, seat, item, -count)
    for item in (item_number(state.layout.quest, each) for each in item_ids):
        if item == game.rules.handbook and game.holder != NOBODY:
            raise LineError("There is only one handbook.", "Q7.4")
        if item == game.rules.handbook and not take(game.cards, game.rules.handbook_card):
            raise LineError("No card in play gives the handbook, so nobody can have it.", "Q13.7")
        add_items(game, seat, item, 1)


def _equip(state: QuestInProgress, seat: int, traits: Mapping[str, Trait]) -> None:
    hero = state.game.heroes[seat]
    for key, value in traits.items():
        if isinstance(value, list):
            _hand_out(state, seat, value)
        else:
            setattr(hero, key, value)
    if hero.at == state.board.shop:
        if traits.get("shopped") is False:
            raise LineError("A hero in the shop has been to the shop. Remove shopped=no.", "Q7.1")
        hero.shopped = True
    # Nothing but an arrest leaves a hero on the jail cell with turns to skip.
    hero.jailed = hero.at == state.board.jail and hero.skips > 0
    _require_possible(state, seat)


def _require_possible(state: QuestInProgress, seat: int) -> None:
    game, layout, hero = state.game, state.layout, state.game.heroes[seat]
    name, home, here = state.heroes[seat], layout.homes[seat], spot_title(state.design, hero.at)
    if not 1 <= hero.tears <= game.rules.shop_max_tears:
        raise LineError(f"A hero has from 1 to {game.rules.shop_max_tears} tears, not {hero.tears}.", "Q6.2")
    if layout.terrain[hero.at] == Terrain.HOME and hero.at != home:
        raise LineError(
            f"{name} lives in {spot_title(state.design, home)}, and cannot be in {here}.",
            "Q3.6",
        )
    if layout.terrain[hero.at] == Terrain.WAY_BACK:
        raise LineError(f"Nobody stays on {here}: it leads straight back to the main map.", "Q5.2")
    if layout.cells[hero.at].map != layout.maps[0].name and not layout.portals_work:
        raise LineError(f"No portal works, so {name} cannot be in another world.", "Q5.4")
    if any(meets_goal(game, state.board, seat, goal) for goal in range(game.rules.goal_count)):
        raise LineError(f"{name} would meet a goal, and have won already. Change at=, gems= or items=.", "Q1.3")
    if all(each.wanted for each in game.heroes[: len(state.heroes)]):
        raise LineError("The moment every hero is wanted, none is. Leave one hero unwanted.", "Q10.4")
