import numpy as np
import pytest

import workbench
from workbench.files.designs.reading import design_from_data
from workbench.model.errors import InputError
from workbench.play import script_writing
from workbench.play.script_writing import play_out

SHORT = {"ooo": {"game.max_rounds": 10}, "legend": {"game.max_rounds": 3}}


def short(name):
    return workbench.load(name).with_rules(SHORT[name])


def among_all_rounders(bot, design):
    return [bot, *["all-rounder"] * (len(design.game.seats(design)) - 1)]


def wanderer(view, actions):
    return view.random.choice(actions)


@pytest.mark.parametrize("name", SHORT)
def test_games_that_are_counted_from_their_actions_give_the_figures_of_compiled_games(name):
    design = short(name)
    bots = among_all_rounders("all-rounder", design)
    simulator = design.game.simulator(design, bots)
    counted = simulator.count(3, 5, [play_out(design, 3, number, bots)[1].actions for number in (5, 6)])
    played = simulator.play(3, 5, 2)
    assert np.array_equal(counted.rows, played.rows)
    assert all(np.array_equal(tally, counted.tallies[key]) for key, tally in played.tallies.items())


@pytest.mark.parametrize("name", SHORT)
def test_a_function_plays_a_seat_and_its_game_can_be_replayed(name):
    design, asked = short(name), []

    def watcher(view, actions):
        asked.append((view.seat, view.round, tuple(actions)))
        return wanderer(view, actions)

    results = workbench.simulate(design, 1, seed=2, bots=among_all_rounders(watcher, design))
    first, asked[:] = asked.copy(), []
    assert results.summary()["bots"][:2] == ["watcher", "all-rounder"]
    assert {seat for seat, _, _ in first} == {0}
    assert len(first) > 5
    workbench.replay(results, 0)
    assert asked == first


def test_what_a_bot_does_shows_in_the_figures():
    def idler(view, actions):
        return next(action for action in actions if action.verb in ("end", "hold", "flee", "stand", "fight", "give"))

    design = short("legend").with_rules({"magic.start_cards": 3})
    games = workbench.simulate(design, 1, bots=idler).games
    assert (games["cards_played"][0], games["shots"][0]) == (0, 0)
    assert workbench.simulate(design, 1).games["cards_played"][0] > 0


def test_a_view_holds_no_deck_and_no_other_hand():
    views = []

    def spy(view, actions):
        views.append(view)
        return wanderer(view, actions)

    workbench.simulate(short("legend").with_rules({"game.max_rounds": 1}), 1, bots=[spy, "all-rounder"])
    assert {title for view in views for title in view.sheets} == {"Horde", "Dwarves", "Hand of Horde"}
    own, other = ({card for view in views for card in view.state["armies"][side]["hand"]} for side in (0, 1))
    assert other == {None}
    assert own and None not in own


def test_only_the_buyer_of_the_secret_sees_it():
    views = []

    def asker(view, actions):
        views.append(view)
        wanted = [one for one in actions if (one.verb == "ask" and view.seat == 0) or one.words == ("shop",)]
        return wanted[0] if wanted else next(one for one in actions if one.verb not in ("ask", "buy", "sell", "duel"))

    rules = {"game": {"max_rounds": 8, "players": 2}, "shop": {"secret_price": 1}, "move": {"die": 2}}
    data = {"format": 1, "game": "quest", "name": "Lane", "rules": rules, "maps": {"main": {"grid": "x..1$2..x"}}}
    workbench.simulate(design_from_data(data, "the lane"), 1, bots=asker)
    assert {view.seat for view in views if any("secret" in mark for mark in view.marks.values())} == {0}
    assert not [title for view in views for title in view.sheets if "deck" in title or title == "Opponents"]


def test_a_bot_that_raises_stops_the_run_with_the_game_and_the_step():
    rounds = [0]

    def fragile(view, actions):
        if view.round < rounds[-1]:
            raise KeyError("gems")
        rounds.append(view.round)
        return wanderer(view, actions)

    design = short("ooo")
    with pytest.raises(InputError, match=r"In game 1 of seed 4, at step \d+ .*\"fragile\" .* raised KeyError") as told:
        workbench.simulate(design, 5, seed=4, bots=among_all_rounders(fragile, design))
    assert isinstance(told.value.__cause__, KeyError)


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (lambda actions: None, "returned None, which is not one of the actions"),
        (lambda actions: "fly", "returned 'fly'"),
        (lambda actions: actions[0].with_amount(7), "the amount 7, but it takes none"),
    ],
)
def test_an_illegal_action_stops_the_run_with_the_game_and_the_step(answer, told):
    with pytest.raises(InputError, match=rf"In game 0 of seed 0, at step \d+ .*{told}"):
        workbench.simulate(short("legend"), 2, bots=lambda view, actions: answer(actions))


def test_a_bot_that_never_ends_its_round_is_stopped(monkeypatch):
    monkeypatch.setattr(script_writing, "MOST_DECISIONS_A_ROUND", 3)
    with pytest.raises(InputError, match="decisions in one round"):
        workbench.simulate(short("legend"), 1, bots=wanderer)


def test_functions_get_names_that_no_other_bot_has():
    def random(view, actions):
        return wanderer(view, actions)

    design = workbench.load("ooo").with_rules({"game.max_rounds": 1})
    results = workbench.simulate(design, 1, bots=[random, "random", lambda *given: random(*given), lambda v, a: a[-1]])
    assert results.bots == ("random-2", "random", "own", "own-2")
