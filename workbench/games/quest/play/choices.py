"""This module offers what the hero to act may do: as buttons and cells, and as a hint under an error."""

from bisect import bisect_left
from collections.abc import Iterable

from engine.abilities.program import FIRST_WORD
from engine.abilities.sentences import Amount, Phrase, Sentence
from engine.common.actions import action_of, kind_of, target_of
from engine.quest.numbering import FIRST_HERO, TEAR
from engine.quest.refusals import Refusal
from engine.quest.rules.legality import awaits_destination
from engine.quest.rules.reach import Walker
from engine.quest.rules.shop import resale_price
from engine.quest.state import MAX_GEMS, Act, Phase
from workbench.games.quest.design.spots import cells_of
from workbench.games.quest.play.action_text import spell, word_for
from workbench.games.quest.play.in_progress import QuestInProgress
from workbench.model.language.voice import message
from workbench.model.wording import capitalised
from workbench.play.position import Choice

_MOST_HINTED = 40
_CONTEST = "the attacker's die, then the defender's"
_DICE = {Act.ROLL: "the roll", Act.BOARD: "the roll", Act.ROB: _CONTEST, Act.ARREST: _CONTEST}
_DICE[Act.SHOOT] = f"{_CONTEST}, then the damage"
_SENTENCE_DICE = "the sentence's dice"
_LABELS = {
    Act.END: message("End the turn"),
    Act.ROLL: message("Roll and walk"),
    Act.BOARD: message("Take the train"),
    Act.ASK: message("Buy the {goose}'s secret ({price:gems})"),
    Act.ACCEPT: message("Accept the duel"),
    Act.REFUSE: message("Refuse"),
    Act.PASS: message("No bet"),
    Act.SHOOT: message("Shoot {other}"),
    Act.ROB: message("Rob {other}"),
    Act.ARREST: message("Arrest {other}"),
    Act.DUEL: message("Challenge {other}"),
    Act.BET: message("Bet on {other}"),
    Act.PICK: message("Pick {other}"),
    Act.START: message("Start the turn"),
    Act.CONTINUE: message("Go on"),
}


def choices(state: QuestInProgress) -> list[Choice]:
    """List the legal actions as buttons, or after a roll, as cells to click."""
    if awaits_destination(state.game):
        return _destinations(state)
    # The likeliest action comes first, and ending the turn last.
    actions = sorted(state.legal_actions(), key=lambda each: kind_of(each) in (Act.END, Act.PASS))
    return [_button(state, action) for action in actions]


def question(state: QuestInProgress) -> str:
    """Say which thing asks the actor for a decision, and what about; or nothing."""
    naming, say, now = state.naming, state.naming.say, state.game.queue.now
    if state.game.phase == Phase.CHOICE:
        return say("{thing}: choose one.", thing=naming.title(now.thing))
    if state.game.phase == Phase.PICK:
        effect = naming.effects([_effect_at_hand(state)])
        return say("{thing}: {effect}. Who is it to be?", thing=naming.title(now.thing), effect=effect)
    return ""


def _effect_at_hand(state: QuestInProgress) -> Phrase:
    now, program = state.game.queue.now, state.program
    before = sum(word >= FIRST_WORD for word in program.word[program.conditions[now.sentence] : now.row])
    return list(state.sentence_at_work.phrases())[before]


def _destinations(state: QuestInProgress) -> list[Choice]:
    game, layout, say = state.game, state.layout, state.naming.say
    walker = Walker(state.board, game.heroes[game.actor].at, state.movement)
    walks = [] if game.phase == Phase.RIDE else walker.walks(game.destinations, state.roll)
    paths, found = {walk.end: tuple(layout.cells[cell] for cell in walk.path) for walk in walks}, []
    for action in state.legal_actions():
        spot = target_of(action)
        path, place = paths.get(spot, ()), state.naming.place(spot)
        text = message("Walk to {spot}") if len(path) > 1 else message("Stay at {spot}")
        label = say(text, spot=place) if path else say("Ride to {spot}", spot=place)
        found.append(Choice(label, spell(state, action), cells=tuple(cells_of(layout, spot)), path=path))
    return found


def _most(state: QuestInProgress, action: int) -> int:
    """Find the largest legal amount of a trade or a bet, by asking the rules."""

    def is_refused(amount: int) -> bool:
        return state.why_not(action_of(kind_of(action), target_of(action), amount)) != Refusal.NONE

    return 1 + bisect_left(range(2, MAX_GEMS + 1), True, key=is_refused)


def _button(state: QuestInProgress, action: int) -> Choice:
    naming, say, act, target = state.naming, state.naming.say, Act(kind_of(action)), target_of(action)
    if act in (Act.BUY, Act.SELL):
        return _trade(state, action)
    if act == Act.USE:
        (sentence,) = (each for each in naming.things[target].does if each.when == "used")
        label = f"{say('Power') if target >= FIRST_HERO else naming.title(target)}: {naming.outcome(sentence)}"
        return Choice(label, spell(state, action), say.meaning("button", "Use"), dice=_dice_of([sentence]))
    if act == Act.CHOOSE:
        effects = state.sentence_at_work.branches[target - 1].effects
        label = f"{target}) {capitalised(naming.effects(effects))}"
        return Choice(label, spell(state, action), dice=_dice_of([Sentence(effects)]))
    label = say(_LABELS[act], other=state.title(target), price=state.game.rules.shop_secret_price)
    if act == Act.BET:
        return Choice(label, spell(state, action, "{n}"), amounts=range(1, _most(state, action) + 1))
    if act == Act.START:
        does = (each for thing in state.bearers(state.game.seat) for each in naming.things[thing].does)
        return Choice(label, spell(state, action), dice=_dice_of(each for each in does if each.when == "turn_start"))
    dice = _dice_of([Sentence((_effect_at_hand(state),))]) if act == Act.PICK else _DICE.get(act, "")
    return Choice(label, spell(state, action), dice=dice)


def _trade(state: QuestInProgress, action: int) -> Choice:
    say, game, item, buys = state.naming.say, state.game, target_of(action), kind_of(action) == Act.BUY
    price = game.rules.prices[item] if buys else resale_price(game, item)
    group = say.meaning("button", "Buy") if buys else say.meaning("button", "Sell")
    if item != TEAR:
        return Choice(
            say("{item} ({price:gems})", item=state.naming.title(item), price=price), spell(state, action), group
        )
    label = say("{Tears} ({price:gems})", price=price)
    return Choice(label, spell(state, action, "{n}"), group, amounts=range(1, _most(state, action) + 1))


def _dice_of(sentences: Iterable[Sentence]) -> str:
    """Return the hint for dictating dice, if one of these sentences rolls any before it asks for a choice."""
    for sentence in sentences:
        amounts = (each for phrase in sentence.effects for each in phrase.arguments if isinstance(each, Amount))
        if sentence.fork == "roll" or any(amount.sides for amount in amounts):
            return _SENTENCE_DICE
    return ""


def legal_now(state: QuestInProgress) -> str:
    """Say in one sentence what would be legal."""
    game, actions = state.game, state.legal_actions()
    who = state.name(game.actor)
    if awaits_destination(game):
        spots = sorted(map(target_of, actions), key=state.layout.cells.__getitem__)
        names = [state.layout.name(spot) for spot in spots]
        more = " and more" if len(names) > _MOST_HINTED else ""
        return f"With a roll of {state.roll}, {who} may go to: {' '.join(names[:_MOST_HINTED])}{more}."
    by_verb: dict[str, list[str]] = {}
    for action in actions:
        act, target = Act(kind_of(action)), target_of(action)
        verb = {Act.ROLL: "move", Act.BOARD: "ride", Act.BET: "bet on"}.get(act, act.name.lower())
        objects = by_verb.setdefault(verb, [])
        if act in (Act.BUY, Act.SELL, Act.USE):
            objects.append(word_for(state, target))
        elif act == Act.CHOOSE:
            objects.append(str(target))
        elif act in (Act.SHOOT, Act.ROB, Act.ARREST, Act.DUEL, Act.BET, Act.PICK):
            objects.append(state.name(target))
    legal = "; ".join(f"{verb} {' or '.join(objects)}".strip() for verb, objects in by_verb.items())
    return f"{who} may: {legal}."
