"""This module has the forms in which a game declares the words of its sentences."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Literal

from engine.abilities.sentences import MAX_AMOUNT, Amount, Phrase

Role = Literal["when", "condition", "effect"]
#: Whether `travel` follows a word exactly, leaves it out and says so, or loses nothing by passing over it.
Travel = Literal["exact", "ignored", "no bearing"]

GAP = "_"


@dataclass(frozen=True)
class NumberGap:
    """A `NumberGap` is filled with a number, which the builder asks for in a number box."""

    #: What is counted, as a slider is labelled: "gems gained".
    label: str
    default: int = 1
    low: int = 0
    high: int = MAX_AMOUNT
    #: Dice such as 2d6 may stand for the number.
    dice: bool = False
    #: Its placeholder in the printed wording.
    key: str = "count"


@dataclass(frozen=True)
class NameGap:
    """A `NameGap` is filled with one of the design's things, which the builder offers in a drop-down."""

    #: What it names, such as "item". This is also its placeholder in the printed wording.
    kind: str


@dataclass(frozen=True)
class BonusesGap:
    """A `BonusesGap` is filled with one or more bonuses, as in "+1 melee and -1 armour". It is a word's last gap."""

    #: The name of each bonus, and its printed wording. Together they fill the word's placeholder `{bonuses}`.
    bonuses: Mapping[str, str]
    most: int
    default: int = 1


Gap = NumberGap | NameGap | BonusesGap


@dataclass(frozen=True)
class Wording:
    """A `Wording` is how a word is printed on a card and told in a game. Its texts are messages, to be translated."""

    #: As it is said to the player whose sentence it is.
    own: str
    #: As it is said of `{who}`, in the singular. Only a word that has this can fall on others.
    of_others: str = ""
    #: The wordings for particular things in its gap, as for "go home".
    special: Mapping[str, "Wording"] = field(default_factory=dict)


@dataclass(frozen=True)
class Word:
    """A `Word` is one trigger, condition or effect, with all that the workbench knows about it outside the engine."""

    key: str
    role: Role
    #: How it is written, with "_" for each gap. "gem/gems" is a noun that follows the number before it.
    form: str
    gaps: tuple[Gap, ...] = ()
    _: KW_ONLY
    example: str
    help: str
    printed: Wording
    travel: Travel = "ignored"
    #: The kinds of thing that may have it. With none, all may.
    on: tuple[str, ...] = ()
    #: The only WHEN that it may follow, where "" is none. With None, it may follow any.
    after: str | None = None
    #: It is a price, which opens a use or an option.
    price: bool = False
    #: It is a WHEN that the player chooses. A thing has at most one such sentence, and a price may open it.
    chosen: bool = False

    @property
    def shared(self) -> bool:
        """This is true if it can fall on other players, as in "others lose 2 tears"."""
        return bool(self.printed.of_others)

    def fits(self, kind: str) -> bool:
        """Tell whether a thing of this kind may have the word."""
        return not self.on or kind in self.on

    def filled(self, phrase: Phrase) -> Iterator[tuple[int, Gap, Amount | str]]:
        """Yield each argument of a phrase of this word, after its position and the gap that it fills."""
        for position, argument in enumerate(phrase.arguments):
            yield position, self.gaps[min(position, len(self.gaps) - 1)], argument


@dataclass(frozen=True)
class Who:
    """A `Who` puts an effect on other players, as "others" does."""

    key: str
    form: str
    #: A message in the singular, such as "everyone else".
    printed: str
    #: The verb after it takes no "s".
    plural: bool = False


@dataclass(frozen=True)
class ThingKind:
    """A `ThingKind` is a kind of thing that can have sentences."""

    key: str
    #: With its article, such as "an item".
    title: str
    example: str
    #: When a sentence with no WHEN fires. With "", each sentence needs a WHEN.
    fires: str = ""


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """A `Vocabulary` is all that one game's sentences can say."""

    kinds: tuple[ThingKind, ...]
    words: tuple[Word, ...]
    whos: tuple[Who, ...] = ()
    #: Its sentences may have "once a game", "roll" and "choose".
    forks: bool = False

    def __getitem__(self, key: str) -> Word:
        return self._by_key[key]

    def kind(self, key: str) -> ThingKind:
        """Return the kind of thing that has this key."""
        return next(kind for kind in self.kinds if kind.key == key)

    def who(self, key: str) -> Who:
        """Return the `Who` that has this key."""
        return next(who for who in self.whos if who.key == key)

    @cached_property
    def _by_key(self) -> dict[str, Word]:
        return {word.key: word for word in self.words}


@dataclass(frozen=True)
class Names:
    """`Names` are the things of one design that its sentences can name."""

    #: For each kind of name, such as "item": what a `Phrase` holds for each thing, and the name that it is shown by.
    known: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    #: For a kind that cannot be listed, as cells cannot: what turns any other name into what a `Phrase` holds.
    #: It raises an `InputError` for a name that it does not know.
    finders: Mapping[str, Callable[[str], str]] = field(default_factory=dict)
    #: Why a word cannot take a thing, by the word's key and what a `Phrase` holds for the thing.
    barred: Mapping[tuple[str, str], str] = field(default_factory=dict)

    def shown(self, kind: str, value: str) -> str:
        """Return the name by which a thing is shown."""
        return self.known.get(kind, {}).get(value, value)

    def offered(self, word: Word, gap: NameGap) -> list[str]:
        """List the things that can fill a gap of this word."""
        return [value for value in self.known.get(gap.kind, {}) if (word.key, value) not in self.barred]


@dataclass(frozen=True)
class Scope:
    """A `Scope` is where a sentence stands: in which game, on which kind of thing, and among which names."""

    vocabulary: Vocabulary
    kind: str
    names: Names = field(default_factory=Names)

    def words(self, role: Role, when: str | None = None) -> list[Word]:
        """List the words of one role that this kind of thing may have, and with `when` those that may follow it."""
        return [
            word
            for word in self.vocabulary.words
            if word.role == role and word.fits(self.kind) and (when is None or word.after in (None, when))
        ]
