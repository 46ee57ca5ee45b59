"""Scopes for the tests of sentences, and random sentences that are made without the parser or the builder."""

import random
import re

from engine.abilities.sentences import Amount, Branch, Phrase, Sentence
from engine.quest.things import ItemKind
from workbench.games.quest.vocabulary import VOCABULARY as QUEST
from workbench.games.quest.vocabulary import quest_names
from workbench.games.skirmish.vocabulary import VOCABULARY as SKIRMISH
from workbench.model.errors import InputError
from workbench.model.sentences.words import BonusesGap, NameGap, Scope


def _find_spot(name):
    if cell := re.fullmatch(r"(ice:)?([a-h][1-8])", name.lower()):
        return (cell[1] or "") + cell[2].upper()
    raise InputError(f'"{name}" is not a spot.')


NAMES = quest_names(
    [
        ItemKind("boots", "Seven-league boots", 6, 2),
        ItemKind("canoe", "canoe", 4, 1),
        ItemKind("finn_sword", "Finn's sword", 5, 1),
        ItemKind("d6", "Salt, and pepper", 1, 1),
        ItemKind("7_up", "Шапка-невидимка", 1, 1),
        ItemKind("page", "Torn page"),
        ItemKind("handbook", "hero's handbook"),
    ],
    ["Troll", "Big Bad", 'Bob "the" Ogre', "Fire and Ice", "Mr. T.", "nothing"],
    {"shop": "shop", "home": "home", "C7": "Old Oak", "ice:D6": "ice:D6"},
    _find_spot,
)
SCOPES = {kind.key: Scope(QUEST, kind.key, NAMES) for kind in QUEST.kinds}
SCOPES |= {kind.key: Scope(SKIRMISH, kind.key) for kind in SKIRMISH.kinds}


def random_sentences(count, seed):
    luck = random.Random(seed)
    for _ in range(count):
        scope = luck.choice(list(SCOPES.values()))
        yield random_sentence(luck, scope), scope


def random_sentence(luck, scope):
    vocabulary = scope.vocabulary
    when = luck.choice([word.key for word in scope.words("when")] + [""] * bool(vocabulary.kind(scope.kind).fires))

    def effects(count, may_pay):
        words = scope.words("effect", when)
        unpaid = [word for word in words if not word.price]
        return tuple(_phrase(luck, luck.choice(words if may_pay and not n else unpaid), scope) for n in range(count))

    if not vocabulary.forks:
        return Sentence(effects(luck.randint(1, 2), False), when)
    fork, branches = luck.choice(["", "", "roll", "choose"]), []
    if fork == "choose":
        free = luck.randrange(count := luck.randint(2, 4))
        branches = [Branch(effects(luck.randint(1, 2), number != free)) for number in range(count)]
    elif fork == "roll":
        owners = [luck.randrange(4) for _ in range(6)]
        for owner in set(owners):
            faces = tuple(face for face, each in enumerate(owners, 1) if each == owner)
            branches.append(Branch(effects(luck.randint(1, 2), False), faces))
    conditions = [_phrase(luck, luck.choice(scope.words("condition")), scope) for _ in range(luck.choice([0, 0, 1, 3]))]
    first = effects(luck.randint(0 if fork else 1, 3), when == "used")
    return Sentence(first, when, tuple(conditions), luck.random() < 0.2, fork, tuple(branches))


def _phrase(luck, word, scope):
    arguments = []
    for gap in word.gaps:
        if isinstance(gap, NameGap):
            arguments.append(luck.choice(scope.names.offered(word, gap)))
        elif isinstance(gap, BonusesGap):
            for bonus in luck.sample(list(gap.bonuses), luck.randint(1, 3)):
                arguments += [Amount(luck.randint(-3, 3)), bonus]
        elif gap.dice and luck.random() < 0.3:
            arguments.append(Amount(luck.randint(1, 3), luck.choice([3, 6, 20])))
        else:
            arguments.append(Amount(luck.choice([gap.low, 1, 2, 7, gap.high])))
    who = luck.choice(["", *(who.key for who in scope.vocabulary.whos)]) if word.shared else ""
    return Phrase(word.key, tuple(arguments), who)
