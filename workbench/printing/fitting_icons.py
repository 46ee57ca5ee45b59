"""This module picks an icon for a thing whose designer chose none."""

import re
from collections.abc import Iterable, Mapping

from engine.abilities.sentences import Sentence
from workbench.model.card_icons import ICON_NAMES

#: Other words for what an icon shows.
_ALSO = {
    "apple": "pie bread cake food feast berry",
    "bomb": "grenade dynamite keg",
    "book": "handbook tome grimoire",
    "boot": "shoe sandal",
    "bow": "archer crossbow",
    "cannon": "mortar",
    "canoe": "boat raft",
    "castle": "tower",
    "catapult": "trebuchet",
    "cloak": "cape robe",
    "cross": "medic healer doctor bandage",
    "dragon": "wyvern drake",
    "eye": "spyglass telescope",
    "flag": "banner",
    "flame": "fire lava torch ember",
    "gauntlet": "glove",
    "goblin": "imp gremlin kobold",
    "golem": "robot statue",
    "hare": "rabbit bunny",
    "horseshoe": "horse rider cavalry pony",
    "ogre": "giant",
    "paw": "wolf dog bear cat",
    "potion": "elixir flask",
    "pouch": "purse bag",
    "scroll": "page map letter",
    "skull": "skeleton lich curse",
    "snowflake": "ice frost snow",
    "sword": "blade dagger",
    "tree": "forest wood",
    "wing": "feather bird",
}
_IN_RUSSIAN = {
    "apple": "яблоко пирог хлеб",
    "axe": "топор секира",
    "bee": "пчела",
    "bomb": "бомба граната",
    "book": "книга",
    "boot": "сапоги ботинки",
    "bow": "лук лучник арбалет",
    "cannon": "пушка",
    "canoe": "каноэ лодка плот",
    "castle": "замок башня",
    "cloak": "плащ",
    "crown": "корона",
    "dinosaur": "динозавр",
    "dragon": "дракон виверна",
    "flame": "огонь лава факел",
    "fox": "лиса лис",
    "frog": "лягушка жаба",
    "goblin": "гоблин",
    "golem": "голем робот",
    "hare": "заяц кролик",
    "helmet": "шлем",
    "horseshoe": "конь лошадь всадник",
    "key": "ключ",
    "mole": "крот",
    "ogre": "огр людоед великан",
    "owl": "сова",
    "paw": "волк пёс медведь кот",
    "potion": "зелье эликсир",
    "ring": "кольцо",
    "scroll": "свиток",
    "shield": "щит",
    "skull": "череп скелет лич",
    "snowflake": "лёд снег",
    "sword": "меч кинжал",
    "tree": "дерево лес",
    "troll": "тролль",
}
_BY_WORD = {
    word: icon for icon in ICON_NAMES for word in f"{icon} {_ALSO.get(icon, '')} {_IN_RUSSIAN.get(icon, '')}".split()
}


def icon_for_name(name: str) -> str:
    """Return the icon of the first word in a name that has one, or "" if none has."""
    forms = (form for word in re.findall(r"\w+", name.lower()) for form in (word, word.removesuffix("s")))
    return next((_BY_WORD[form] for form in forms if form in _BY_WORD), "")


def icon_for_sentences(sentences: Iterable[Sentence], icons: Mapping[str, str]) -> str:
    """Return the icon of the first effect, or "roll" or "choose", that is among the keys of `icons`; else ""."""
    words = (word for each in sentences for word in (*(effect.word for effect in each.effects), each.fork))
    return next((icons[word] for word in words if word in icons), "")


def icon_for_bonuses(bonuses: object, icons: Mapping[str, str]) -> str:
    """Return the icon of the first of the bonuses named in `icons` that a thing has; else ""."""
    return next((icon for bonus, icon in icons.items() if getattr(bonuses, bonus)), "")
