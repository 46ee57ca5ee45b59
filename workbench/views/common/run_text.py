"""This module says in words which games a figure rests on: how many, on which seed, and with which bots."""

from collections.abc import Sequence

from workbench.analysis.figures.estimate_text import games_text, seconds_text
from workbench.analysis.figures.estimates import Estimate
from workbench.files.designs.looks import for_people_note
from workbench.model.design import Design
from workbench.model.made_bots import TaughtBot


def bots_text(bots: Sequence[str], *designs: Design) -> str:
    """Name the bot in each seat, or the one that plays them all, and what they cannot play in these designs."""
    seats = ", ".join(bots) if len(set(bots)) > 1 else f"{bots[0]} in every seat"
    unchanged = any(isinstance(bot, TaughtBot) and not bot.lessons for bot in bots)
    learnt = " Training found nothing better, so trained plays as the all-rounder." * unchanged
    return f"Bots: {seats}.{learnt}{for_people_note(*designs)}"


def games_note(games: int, seed: int, bots: Sequence[str], design: Design) -> str:
    """Name the number of games, the seed and the bots."""
    return f"{games_text(games)} on seed {seed}. {bots_text(bots, design)}"


def settings_text(seed: int, bots: Sequence[str], seconds_per_turn: float, *designs: Design) -> str:
    """Name the seed, the bots and the time that a turn takes at the table."""
    return f"Seed {seed}. {bots_text(bots, *designs)} A turn at the table: {seconds_text(seconds_per_turn)}."


def games_span(estimates: Sequence[Estimate]) -> str:
    """Say how many games some estimates rest on, as in "9,980 to 10,000 games"."""
    counts = [one.games for one in estimates] or [0]
    fewest, most = min(counts), max(counts)
    return games_text(most) if fewest == most else f"{fewest:,} to {games_text(most)}"
