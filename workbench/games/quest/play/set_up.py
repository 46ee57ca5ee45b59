"""This module starts a quest from a script's `hero` and `first` lines. `expect` shares `hero`'s keys."""

from collections.abc import Mapping, Sequence

from engine.common.decks import take
from engine.quest.components import HERO_NAMES, ITEM_IDS, MAX_CARD_AMOUNT, MAX_PLAYERS, Item
from engine.quest.layout import Terrain
from engine.quest.movement.moves import board_of
from engine.quest.rules.setup import deal, draw_heroes, new_game
from engine.quest.state import MAX_GEMS, NOBODY
from workbench.files.designs.table_schema import MAX_NAME_LENGTH
from workbench.files.script_text import SHARED_WORDS, Line, LineError, blaming, pick, quoted, read_number, read_switch
from workbench.games.quest.design.spots import find_spot, layout_of
from workbench.games.quest.design.thing_problems import SET_UP_WORDS
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.model.design import Design
from workbench.model.keyed_errors import shown
from workbench.model.text import folded
from workbench.play.script_lines import read_first

HERO_KEYS = ("at", "gems", "tears", "items", "wanted", "shopped", "skips")

Trait = int | bool | list[str]


def opening(design: Design, seed: int, number: int) -> list[str]:
    """Write the set-up lines of a seeded game: its heroes, and who starts."""
    layout = layout_of(design)
    game = new_game(layout)
    deal(game, seed, number)
    names = _drawn_names(design, seed, number)
    return [*(f"hero {quoted(name)}" for name in names), f"first {quoted(names[game.first])}"]


def _drawn_names(design: Design, seed: int, number: int) -> list[str]:
    """Draw the heroes' names from the seed, telling apart any that an opponent has too."""
    opponents = {folded(opponent.name) for opponent in layout_of(design).quest.opponents}
    names = draw_heroes(int(design.rules["game.players"]), seed, number)
    return [f"{name} the Hero" if folded(name) in opponents else name for name in names]


def start_game(design: Design, lines: Sequence[Line], seed: int, number: int) -> tuple[QuestInProgress, list[str]]:
    """Set a game up as the lines say. Return it, with `hero` lines for the heroes that were left to the seed."""
    hero_lines = [line for line in lines if line.keyword == "hero"]
    names = _read_names(design, hero_lines) or _drawn_names(design, seed, number)
    first = read_first(lines, names, "hero")
    design = design.with_rules({"game.players": len(names), "game.first": first + 1})
    with blaming(hero_lines[-1].number if hero_lines else 0):
        design.require_playable()
    layout = layout_of(design)
    state = QuestInProgress(design, layout, board_of(layout.quest).plain, new_game(layout), tuple(names))
    for seat, line in enumerate(hero_lines):
        with blaming(line.number):
            _equip(state, seat, read_traits(design, line))
    deal(state.game, seed, number)
    state.take_down_log()
    return state, [] if hero_lines else [f"hero {quoted(name)}" for name in names]


def _hero_name(line: Line) -> str:
    if len(line.words) != 2 or not line.words[1].strip():
        raise LineError(f'Write hero and one name, in quotes if it has a space, as in: hero "{HERO_NAMES[5]}"')
    return line.words[1].strip()


def _read_names(design: Design, lines: Sequence[Line]) -> list[str]:
    names: list[str] = []
    opponents = [opponent.name for opponent in layout_of(design).quest.opponents]
    for line in lines:
        with blaming(line.number):
            name = _hero_name(line)
            if len(name) > MAX_NAME_LENGTH or not name.isprintable():
                raise LineError(f"A hero's name has up to {MAX_NAME_LENGTH} ordinary characters. Choose another.")
            if folded(name) in map(folded, [*names, *opponents, *SHARED_WORDS, *SET_UP_WORDS]):
                raise LineError(f"{shown(name)} is taken, by a hero, an opponent or a keyword. Choose another name.")
            if len(names) == MAX_PLAYERS or len(lines) == 1:
                raise LineError(f"Two to {MAX_PLAYERS} heroes play, and this script has {len(lines)}.", "Q1.1")
            names.append(name)
    return names


def read_item(word: str, known: Sequence[str] = ITEM_IDS) -> str:
    """Return the id of the item that a script names, in the singular or the plural."""
    singular = folded(word).replace(" ", "_").removesuffix("s")
    return singular if singular in known else pick(word, known, "item")


def read_traits(design: Design, line: Line, *, arena: bool = False) -> dict[str, Trait]:
    """Read the values of a `hero` or `expect` line's keys. `arena` allows the cells of the arena."""
    line.allow(*HERO_KEYS)
    highest = {"gems": MAX_GEMS, "tears": MAX_GEMS, "skips": MAX_CARD_AMOUNT}
    traits: dict[str, Trait] = {}
    for key, word in line.options.items():
        if key == "at":
            traits[key] = find_spot(design, word, arena=arena)
        elif key == "items":
            items = [read_item(item) for item in word.split(",") if folded(item) not in ("", "none")]
            traits[key] = sorted(items, key=ITEM_IDS.index)
        elif key in highest:
            traits[key] = read_number(word, f"{key}=", 0, highest[key])
        else:
            traits[key] = read_switch(word, f"{key}=")
    return traits


def _equip(state: QuestInProgress, seat: int, traits: Mapping[str, Trait]) -> None:
    game, hero = state.game, state.game.heroes[seat]
    for key, value in traits.items():
        if not isinstance(value, list):
            setattr(hero, key, value)
            continue
        for item in map(ITEM_IDS.index, value):
            if item != Item.HANDBOOK:
                hero.items[item] += 1
            elif game.holder != NOBODY:
                raise LineError("There is only one handbook.", "Q7.4")
            else:
                take(game.cards, game.rules.handbook_card)
                game.holder = seat
    if hero.at == state.board.shop:
        if traits.get("shopped") is False:
            raise LineError("A hero in the shop has been to the shop. Remove shopped=no.", "Q7.1")
        hero.shopped = True
    # Nothing but an arrest leaves a hero on the jail cell with turns to skip.
    hero.jailed = hero.at == state.board.jail and hero.skips > 0
    _require_possible(state, seat)


def _require_possible(state: QuestInProgress, seat: int) -> None:
    game, layout, hero = state.game, state.layout, state.game.heroes[seat]
    name, home = state.heroes[seat], layout.homes[seat]
    if not 1 <= hero.tears <= game.rules.shop_max_tears:
        raise LineError(f"A hero has from 1 to {game.rules.shop_max_tears} tears, not {hero.tears}.", "Q6.2")
    if layout.terrain[hero.at] == Terrain.HOME and hero.at != home:
        raise LineError(f"{name} lives in home {seat + 1}, and cannot be in {state.place(hero.at)}.", "Q3.6")
    if layout.terrain[hero.at] == Terrain.WAY_BACK:
        raise LineError(f"Nobody stays on {state.place(hero.at)}: it leads straight back to the main map.", "Q5.2")
    if layout.cells[hero.at].map != layout.maps[0].name and not layout.portals_work:
        raise LineError(f"No portal works, so {name} cannot be in another world.", "Q5.4")
    if game.holder == seat and hero.at == home:
        raise LineError(f"{name} would be home with the handbook, and have won already. Add at= with a cell.", "Q1.3")
    if all(each.wanted for each in game.heroes[: len(state.heroes)]):
        raise LineError("The moment every hero is wanted, none is. Leave one hero unwanted.", "Q10.4")
