"""This module declares each word of the quest's sentences, once."""

from collections.abc import Callable, Iterable, Mapping

from engine.quest.things import ItemKind
from workbench.model.language.voice import message
from workbench.model.sentences.words import NameGap, Names, NumberGap, ThingKind, Vocabulary, Who, Word, Wording

ITEM, SPOT, OPPONENT = NameGap("item"), NameGap("spot"), NameGap("opponent")
_HELD = ("item", "hero")


def _amount(label: str, default: int) -> tuple[NumberGap]:
    return (NumberGap(label, default, dice=True),)


def _when(key: str, form: str, help: str, *, chosen: bool = False) -> Word:
    return Word(key, "when", form, example=form, help=help, printed=Wording(form), on=_HELD, chosen=chosen)


_KINDS = (
    ThingKind("card", "a card", "gain 3 gems, skip 1 turn", fires="when the card is drawn"),
    ThingKind("cell", "a cell", "lose d6 tears", fires="when a walk ends on the cell"),
    ThingKind("opponent", "an opponent", "gain 10 gems", fires="to the hero who beats the opponent"),
    ThingKind("item", "an item", "when used: gain 5 tears, discard this"),
    ThingKind("hero", "a hero", "at turn start, if under 5 tears: gain 1 tear"),
)

_WHENS = (
    _when("turn_start", message("at turn start"), "As the holder's turn begins, unless it is skipped or in the arena."),
    _when(
        "used",
        message("when used"),
        "When the holder chooses, once in each own turn. It is not an action.",
        chosen=True,
    ),
    _when("hit", message("when hit"), "After a shot has hit the holder, unless it was a knockout."),
    _when("robbed", message("when robbed"), "After the holder has been robbed."),
    _when("robbing", message("after robbing"), "After the holder has robbed a rival."),
    _when("opened_cache", message("after opening a cache"), "After the card from the cache has been settled."),
)

_CONDITIONS = (
    Word(
        "holding", "condition", "holding _", (ITEM,),
        example="holding canoe", help="The hero has the item.",
        printed=Wording(message("you hold {item}")),
    ),
    Word(
        "not_holding", "condition", "not holding _", (ITEM,),
        example="not holding canoe", help="The hero lacks it.",
        printed=Wording(message("you do not hold {item}")),
    ),
    Word(
        "wanted", "condition", "wanted",
        example="wanted", help="The hero is wanted.",
        printed=Wording(message("you are wanted")),
    ),
    Word(
        "not_wanted", "condition", "not wanted",
        example="not wanted", help="The hero is not wanted.",
        printed=Wording(message("you are not wanted")),
    ),
    Word(
        "at_least_gems", "condition", "at least _ gem/gems", (NumberGap("gems needed", 10),),
        example="at least 10 gems", help="The hero has this many gems, or more.",
        printed=Wording(message("you have at least {count:gems}")),
    ),
    Word(
        "under_gems", "condition", "under _ gem/gems", (NumberGap("gems to be under", 5),),
        example="under 5 gems", help="The hero has fewer gems than this.",
        printed=Wording(message("you have under {count:gems}")),
    ),
    Word(
        "at_least_tears", "condition", "at least _ tear/tears", (NumberGap("tears needed", 10),),
        example="at least 10 tears", help="The hero has this many tears, or more.",
        printed=Wording(message("you have at least {count:tears}")),
    ),
    Word(
        "under_tears", "condition", "under _ tear/tears", (NumberGap("tears to be under", 5),),
        example="under 5 tears", help="The hero has fewer tears than this.",
        printed=Wording(message("you have under {count:tears}")),
    ),
)  # fmt: skip

_EFFECTS = (
    Word(
        "gain_gems", "effect", "gain _ gem/gems", _amount("gems gained", 3),
        example="gain 3 gems", help="The gems come from the bank.",
        printed=Wording(message("gain {count:gems}"), message("{who} gains {count:gems}")),
    ),
    Word(
        "lose_gems", "effect", "lose _ gem/gems", _amount("gems lost", 3),
        example="lose 3 gems", help="A hero who has fewer loses them all.",
        printed=Wording(message("lose {count:gems}"), message("{who} loses {count:gems}")),
    ),
    Word(
        "gain_tears", "effect", "gain _ tear/tears", _amount("tears gained", 3),
        example="gain 3 tears", help="Tears are a hero's health.",
        printed=Wording(message("gain {count:tears}"), message("{who} gains {count:tears}")),
    ),
    Word(
        "lose_tears", "effect", "lose _ tear/tears", _amount("tears lost", 2),
        example="lose d6 tears", help="Losing the last tear is a knockout, and the rest then leaves that hero out.",
        printed=Wording(message("lose {count:tears}"), message("{who} loses {count:tears}")),
    ),
    Word(
        "skip", "effect", "skip _ turn/turns", _amount("turns skipped", 1), travel="exact",
        example="skip 1 turn", help="The hero misses this many turns.",
        printed=Wording(message("skip {count:turns}"), message("{who} skips {count:turns}")),
    ),
    Word(
        "go_to", "effect", "go to _", (SPOT,), travel="exact",
        example="go to shop", help="The hero is put on the shop, their home or a cell. That fires nothing there.",
        printed=Wording(message("go to {spot}"), message("{who} goes to {spot}"), {
            "shop": Wording(message("go to the {shop}"), message("{who} goes to the {shop}")),
            "home": Wording(message("go home"), message("{who} goes home")),
        }),
    ),
    Word(
        "get", "effect", "get _", (ITEM,),
        example="get canoe", help="One from the shop's stock, free. If none is left, nothing happens.",
        printed=Wording(message("get {item}")),
    ),
    Word(
        "lose_item", "effect", "lose _", (ITEM,),
        example="lose canoe", help="One copy goes to the shop. The handbook is shuffled into the deck.",
        printed=Wording(message("lose {item}"), message("{who} loses {item}")),
    ),
    Word(
        "discard", "effect", "discard this", on=("item",),
        example="discard this", help="One copy of this item goes to the shop.",
        printed=Wording(message("discard this")),
    ),
    Word(
        "play_again", "effect", "play again",
        example="play again", help="The hero takes another turn after this one. An extra turn cannot earn another.",
        printed=Wording(message("play again")),
    ),
    Word(
        "draw_card", "effect", "draw a card",
        example="draw a card", help="From the cache deck. A card that is drawn like this cannot draw another.",
        printed=Wording(message("draw a card")),
    ),
    Word(
        "fight", "effect", "fight",
        example="fight", help="A fight in the arena with an opponent from the deck. A turn has at most one.",
        printed=Wording(message("fight in the arena")),
    ),
    Word(
        "fight_opponent", "effect", "fight _", (OPPONENT,),
        example="fight Troll", help="A fight in the arena with this opponent. A turn has at most one.",
        printed=Wording(message("fight {opponent}")),
    ),
    Word(
        "take_gems", "effect", "take _ gem/gems from a rival", _amount("gems taken", 2),
        example="take 2 gems from a rival", help="The hero picks a rival who is not sheltered. Nobody becomes wanted.",
        printed=Wording(message("take {count:gems} from a rival")),
    ),
    Word(
        "swap", "effect", "swap places with a rival",
        example="swap places with a rival",
        help="The hero picks a rival who is not sheltered. A hero in a home or in jail cannot swap.",
        printed=Wording(message("swap places with a rival")),
    ),
    Word(
        "pay_gems", "effect", "pay _ gem/gems", (NumberGap("gems paid", 3),), price=True,
        example="pay 3 gems", help="It opens a use or an option, which is on offer only to a hero who can pay.",
        printed=Wording(message("pay {count:gems}")),
    ),
    Word(
        "pay_tears", "effect", "pay _ tear/tears", (NumberGap("tears paid", 2),), price=True,
        example="pay 2 tears", help="The same in tears. The last tear cannot be paid.",
        printed=Wording(message("pay {count:tears}")),
    ),
    Word(
        "nothing", "effect", "nothing", travel="no bearing",
        example="nothing", help="For a face of a roll, or an option, where nothing happens.",
        printed=Wording(message("nothing happens")),
    ),
)  # fmt: skip

VOCABULARY = Vocabulary(
    _KINDS,
    (*_WHENS, *_CONDITIONS, *_EFFECTS),
    whos=(
        Who("others", "others", message("everyone else"), plural=True),
        Who("everyone", "everyone", message("everyone")),
        Who("rival", "a rival", message("a rival of your choice")),
    ),
    forks=True,
)


def quest_names(
    items: Iterable[ItemKind], opponents: Iterable[str], spots: Mapping[str, str], find_spot: Callable[[str], str]
) -> Names:
    """Gather what a quest's sentences can name.

    `spots` has the places and the named cells, as in {"shop": "shop", "C7": "Old Oak"}. `find_spot` spells any other
    cell's name as the engine does, or raises an `InputError`.
    """
    items = list(items)
    barred = {
        ("get", item.id): f'The shop has no stock of "{item.name}" to get one from. Give the item a stock.'
        for item in items
        if not item.stock
    }
    barred["get", "handbook"] = 'The handbook is not in the shop\'s stock. A card gives it with item = "handbook".'
    known = {"item": {item.id: item.name for item in items}, "opponent": {name: name for name in opponents}}
    return Names(known | {"spot": dict(spots)}, {"spot": find_spot}, barred)
