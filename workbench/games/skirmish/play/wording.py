"""This module has the words that a battle's story, choices and sheets share, in the design's language."""

from engine.skirmish.abilities import Trait
from engine.skirmish.components import Card, Skirmish
from engine.skirmish.rules.setup import traits_of
from engine.skirmish.state import Game, GoalKind, Phase
from workbench.games.skirmish.vocabulary import BONUSES, VOCABULARY
from workbench.model.language.voice import Voice, message
from workbench.model.sentences.printing import printed_phrases
from workbench.model.sentences.words import Names

_PHASES = {
    Phase.SET_UP: message("set-up"),
    Phase.HEALING: message("healing"),
    Phase.MAGIC: message("magic"),
    Phase.MANOEUVRE: message("manoeuvre"),
    Phase.MELEE: message("melee"),
    Phase.GUNS: message("guns"),
    Phase.DINOSAURS: message("dinosaurs"),
    Phase.ARTIFACT: message("artifact"),
}


def phase_name(phase: int, say: Voice) -> str:
    """Name a phase of the turn."""
    return say(_PHASES[Phase(phase)])


def distance(skirmish: Skirmish, steps: float, say: Voice) -> str:
    """Give a distance in both units, as in `3 steps (9 cm)` (S1.2)."""
    steps, cm = round(steps, 1), f"{round(steps * int(skirmish.rules['table.step_cm']), 1):g}"
    if steps == int(steps):
        return say("{count:steps} ({cm} cm)", count=int(steps), cm=cm)
    return say("{fraction} steps ({cm} cm)", fraction=f"{steps:g}", cm=cm)


def bonus_words(trait: int, amount: int, say: Voice) -> str:
    """Word one bonus as a sentence would, such as `+1 armour`."""
    return say(BONUSES.bonuses[Trait(trait).name.lower()], count=amount)


def card_text(card: Card, say: Voice) -> str:
    """Say what a magic card or an artifact does, with no capital and no full stop."""
    given = card.bonuses
    parts = [bonus_words(trait, amount, say) for trait, amount in enumerate(traits_of(given)) if amount]
    parts += [say("{count:+hull}", count=given.hull)] * bool(given.hull)
    parts += [say("{count:+} blast", count=given.blast)] * bool(given.blast)
    parts += [say("flies")] * given.flies + [say("shoots without sight")] * given.lobs
    clauses = [", ".join(parts)] * bool(parts)
    for sentence in card.does:
        effects = printed_phrases(sentence.effects, VOCABULARY, Names(), say)
        clauses.append(f"{say(VOCABULARY[sentence.when].printed.own)}: {effects}" if sentence.when else effects)
    return "; ".join(clauses)


def goal_text(skirmish: Skirmish, game: Game, place: int, say: Voice) -> str:
    """Word one of `game.goals` as an order, such as "hold F3 for 3 turns"."""
    goal = [goal for army in skirmish.armies for goal in army.goals][place]
    if game.goals[place].kind == GoalKind.DESTROY:
        return say("destroy {figure}", figure=say.name(goal.subject))
    return say("hold {cell} for {count:turns}", cell=goal.subject, count=goal.turns)
