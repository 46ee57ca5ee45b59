"""This module lists what a quest's heroes can buy, and every way in which they can turn one good into another."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.quest.things import HeroCard, ItemKind
from workbench.analysis.findings.criteria import GEMS, Exchange, Ware
from workbench.games.quest.analysis.things import in_a_sentence
from workbench.games.quest.design.in_play import InPlay
from workbench.games.quest.design.standard_things import NAMED_RULES
from workbench.model.thing_numbers import rules_of_thing

_TEAR = "tear"
#: What each word gives the hero on whom it falls, for each point of its amount.
_GIVES = {
    "gain_gems": (GEMS, 1), "lose_gems": (GEMS, -1), "pay_gems": (GEMS, -1),
    "gain_tears": (_TEAR, 1), "lose_tears": (_TEAR, -1), "pay_tears": (_TEAR, -1),
}  # fmt: skip
#: Whether the hero on whom a word falls likes more of it. The amounts of other words are not ranked.
_LIKED = {word: sign for word, (_, sign) in _GIVES.items()} | {"take_gems": 1, "skip": -1}
_RANKED_BONUSES = ("steps", "may_add", "attack", "defence", "armour", "range", "damage")
#: These have rules of their own, which their tables do not show.
_SPECIAL = ("ticket", "crown", "handbook")


def wares(play: InPlay) -> Iterator[Ware]:
    """Yield the items that the shop starts with."""
    one_of_a_kind = {*_SPECIAL, *play.items_asked_for, *play.named_by("lose_item")}
    for item in play.quest.items:
        if play.shop and play.is_sold(item.id) and item.id not in one_of_a_kind:
            nature, merits = _nature_and_merits(play, item)
            numbers = (
                name for name in rules_of_thing(play.design.parameters, "items", item.id) if not name.endswith(".stock")
            )
            yield Ware(
                item.id,
                in_a_sentence(item.name),
                play.price(item.id),
                _price_rule(item.id),
                nature,
                merits,
                tuple(numbers),
            )


def _nature_and_merits(play: InPlay, item: ItemKind) -> tuple[Hashable, dict[Hashable, float]]:
    merits: dict[Hashable, float] = {name: getattr(item.bonuses, name) for name in _RANKED_BONUSES}
    # To cross a cell is to miss its sentence, which may be a gift.
    eventful = frozenset(kind.id for kind in play.quest.cell_kinds if kind.does and kind.id in item.bonuses.crosses)
    merits |= {("crosses", kind): 1 for kind in item.bonuses.crosses}
    if item.does or any(merits.values()):
        merits["outlasts an arrest"] = not (play.arrests and item.firearm)
        merits["outlasts a robbery"] = not ((play.robbery or play.shots) and item.loot)
    forced = []
    for sentence in item.does:
        shape, amounts = _ranked(sentence)
        merits |= {(shape, place): amount for place, amount in enumerate((0, *amounts))}
        # A use can be declined, so an item that has one is no worse than an item that has none.
        if sentence.when != "used":
            forced.append(shape)
    return (eventful, tuple(forced)), merits


def _ranked(sentence: Sentence) -> tuple[Sentence, list[int]]:
    """Take out of a sentence the amounts that can be ranked, and sign each so that more is better for the holder."""
    amounts = []

    def blanked(phrase: Phrase) -> Phrase:
        if phrase.word not in _LIKED or phrase.who == "everyone":
            return phrase
        (amount,) = phrase.arguments
        assert isinstance(amount, Amount)
        amounts.append(amount.count * _LIKED[phrase.word] * (-1 if phrase.who else 1))
        return replace(phrase, arguments=(replace(amount, count=0),))

    effects = tuple(map(blanked, sentence.effects))
    branches = tuple(replace(branch, effects=tuple(map(blanked, branch.effects))) for branch in sentence.branches)
    return replace(sentence, effects=effects, branches=branches), amounts


def exchanges(play: InPlay) -> Iterator[Exchange]:
    """Yield the shop's trades, and the uses of items and powers that can be repeated."""
    items = [play.item_kinds[item] for item in play.items]
    if play.shop:
        goods = {item.id: in_a_sentence(item.name) for item in items if item.price is not None}
        for good, name in (goods | {_TEAR: "a tear"}).items():
            price, resale, rule = play.price(good), play.resale(good), _price_rule(good)
            if good != "crown":
                yield Exchange(f"buy {good}", f"buy {name} for {price}", {good: 1, GEMS: -price}, (rule,))
            rules = (rule, "shop.sell_percent")
            yield Exchange(f"sell {good}", f"sell {name} for {resale}", {good: -1, GEMS: resale}, rules)
    for item in items:
        yield from _uses(play, item)
    for hero in play.quest.heroes:
        yield from _uses(play, hero)


def _price_rule(good: str) -> str:
    return "shop.tear_price" if good == _TEAR else NAMED_RULES.get((good, "price"), (f"items.{good}.price",))[0]


def _uses(play: InPlay, thing: ItemKind | HeroCard) -> Iterator[Exchange]:
    is_hero = isinstance(thing, HeroCard)
    kind, name = ("heroes", f"{thing.name}'s power") if is_hero else ("items", in_a_sentence(thing.name))
    numbers = tuple(rule for rule in rules_of_thing(play.design.parameters, kind, thing.id) if ".does." in rule)
    for sentence in thing.does:
        has_a_ceiling = any(condition.word == "under_gems" for condition in sentence.conditions)
        if sentence.when not in ("used", "turn_start") or sentence.once_a_game or has_a_ceiling:
            continue
        for option, outcomes in _options(sentence):
            change: defaultdict[str, float] = defaultdict(float)
            for chance, effects in outcomes:
                for good, amount in _changes(play, thing, sentence, effects):
                    change[good] += chance * amount
            phrases = [phrase for _, effects in outcomes for phrase in effects]
            has_a_cost = any(
                phrase.who == "" and phrase.word.startswith(("pay", "lose", "discard")) for phrase in phrases
            )
            # An income that costs nothing is what its card says, and no surprise to its designer.
            if any(amount > 0 for amount in change.values()) and (
                has_a_cost or (sentence.when == "used" and GEMS not in change)
            ):
                has_dice = any(isinstance(one, Amount) and one.sides for each in phrases for one in each.arguments)
                yield Exchange(
                    f"{kind}.{thing.id}",
                    f"{'use' if sentence.when == 'used' else 'start a turn with'} {name}{option}",
                    dict(change),
                    numbers,
                    is_use=True,
                    is_random=has_dice or sentence.fork == "roll",
                    hero=thing.id if is_hero else "",
                )


def _options(sentence: Sentence) -> Iterator[tuple[str, list[tuple[float, Sequence[Phrase]]]]]:
    """Yield what a hero can choose: its name, and the effects that may follow with the chance of each."""
    if sentence.fork == "choose":
        for number, branch in enumerate(sentence.branches, 1):
            yield f" (option {number})", [(1, (*sentence.effects, *branch.effects))]
    else:
        faces = sum(len(branch.faces) for branch in sentence.branches)
        yield (
            "",
            [(1, sentence.effects), *((len(branch.faces) / faces, branch.effects) for branch in sentence.branches)],
        )


def _changes(
    play: InPlay, thing: ItemKind | HeroCard, sentence: Sentence, effects: Sequence[Phrase]
) -> Iterator[tuple[str, float]]:
    """Yield the goods that these effects give their own hero, or take with a negative amount."""
    for effect in effects:
        if effect.who not in ("", "everyone"):
            continue
        match effect.word, effect.arguments:
            case word, (Amount() as amount,) if word in _GIVES:
                good, sign = _GIVES[word]
                room = play.number("shop.max_tears") - 1 if word == "gain_tears" else amount.mean
                yield good, sign * min(amount.mean, room)
            case "get", (str(item),):
                yield item, 1
            case "discard", ():
                yield thing.id, -1
            # A hero who lacks the item loses nothing, and the rest of the sentence still happens.
            case "lose_item", (str(item),) if item == thing.id or Phrase("holding", (item,)) in sentence.conditions:
                yield item, -1
