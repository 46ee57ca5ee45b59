import json
import random
import re
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.client import HTTPConnection

import pytest
import uvicorn
from starlette.responses import PlainTextResponse

import workbench
from tests.team.tables import SMALL, open_table, play, to_act
from workbench.app.table.routes import TableRoutes
from workbench.app.table.seat_view import seat_view
from workbench.play.replay import Replay
from workbench.play.script_writing import with_new_dice
from workbench.team.dealer import Dealer
from workbench.team.store import Store

LEGEND = workbench.load("legend")


@pytest.fixture(scope="module")
def dealer(tmp_path_factory):
    return Dealer(Store(tmp_path_factory.mktemp("data") / "team.sqlite", shared=True))


@pytest.fixture(scope="module")
def ask(dealer):
    routes = TableRoutes(PlainTextResponse("the app"), dealer, "/games")
    server = uvicorn.Server(uvicorn.Config(routes, lifespan="off", log_level="error"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        (serving := threading.Thread(target=server.run, args=([listener],))).start()

        def ask(path, body=None):
            connection = HTTPConnection(*listener.getsockname())
            content = body if isinstance(body, bytes | None) else json.dumps(body)
            connection.request("GET" if body is None else "POST", f"/games/table/{path}", content)
            with connection.getresponse() as answer:
                return answer.status, answer.read().decode()

        yield ask
        server.should_exit = True
        serving.join()


def test_a_wrong_link_says_so_and_no_address_under_the_tables_reaches_the_app(dealer, ask):
    _, (token, *_) = open_table(dealer)
    assert ask(token)[0] == 200
    for path in ("", token[:-1], f"{token[:-1]}/view", f"{token}/other", "../board", f"{token}/../../board"):
        status, text = ask(path)
        assert (status, "opens no seat" in text, SMALL.name in text) == (404, True, False)


def test_a_waiting_browser_hears_of_a_move_and_of_its_withdrawn_link(dealer, ask):
    _, tokens = open_table(dealer)
    sitting = to_act(dealer, tokens)
    table, line = sitting.seating.table, sitting.choices()[0].line
    assert ask(f"{tokens[-1]}/view?news={table.news}&at-once")[0] == 204
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(ask, f"{tokens[-1]}/view?news={table.news}")
        move = {"kind": "choose", "move": table.move, "line": line}
        assert [ask(f"{sitting.seat.token}/act", move)[0] for _ in range(2)] == [204, 409]
        view = json.loads(waiting.result()[1])
        assert (view["move"] > table.move, view["you"], view["play"]) == (True, None, {"choices": []})
        waiting = pool.submit(ask, f"{tokens[-1]}/view?news={dealer.sitting(tokens[-1]).seating.table.news}")
        dealer.withdraw_link(dealer.sitting(tokens[-1]).seat)
        assert waiting.result()[0] == 404


@pytest.mark.parametrize(
    "body",
    [b"", b"\xff", b"[" * 9000, b" " * 40_000, {"kind": "seed"}, {"kind": "choose", "move": "1", "line": "x"},
     {"kind": "seat", "name": "x" * 41}, {"kind": "seat", "name": " "}, {"kind": "seat", "token": "mine"}],
    ids=lambda body: repr(body)[:30],
)  # fmt: skip
def test_a_bad_request_is_refused_in_words_and_changes_nothing(dealer, ask, body):
    _, (token, *_) = open_table(dealer)
    before = dealer.sitting(token).seating
    status, text = ask(f"{token}/act", body)
    assert (status, bool(json.loads(text)["refusal"]), dealer.sitting(token).seating) == (400, True, before)


def everything_sent(ask, token):
    return ask(token)[1] + json.dumps(json.loads(ask(f"{token}/view")[1]), ensure_ascii=False)


def view_if(sitting, script):
    return seat_view(replace(sitting, replay=Replay(sitting.replay.design, script)))


def test_a_seat_is_sent_no_other_hand_no_deck_order_and_no_seed(dealer, ask):
    _, tokens = open_table(dealer, LEGEND.with_rules({"magic.start_cards": 3}))
    names, hands_hidden = [card.name for card in LEGEND.parts.magic], 0
    for decision in range(10):
        play(dealer, tokens, 1, decision)
        for seat in (0, -1):
            sitting, sent = dealer.sitting(tokens[seat]), everything_sent(ask, tokens[seat])
            script, armies = sitting.replay.text, sitting.replay.position().summary()["armies"]
            known = {name for name in names if re.search(f'cast "?{name}', script)} | set(
                armies[0]["hand"] * (seat == 0)
            )
            assert {name for name in names if name in sent} <= known
            assert str(sitting.replay.seed) not in sent
            assert not any(other in sent for other in tokens)
            hands_hidden += bool(set(armies[1]["hand"]) - known)
    assert hands_hidden
    # Another seed orders the decks anew, and gives the same view to the letter.
    assert view_if(sitting, with_new_dice(sitting.replay, 5)) == seat_view(sitting)


def test_only_its_buyer_is_sent_the_gooses_secret(dealer):
    _, tokens = open_table(dealer, SMALL.with_rules({"game.players": 2}))
    caches = random.Random(0).sample([str(cell) for cell in SMALL.maps[0].cells("x")], 2)
    scripts = [
        f"seed {seed}\nhero A at=shop gems=99\nhero B\nA ask cache={cache}\n" for seed, cache in enumerate(caches)
    ]
    views = [[view_if(dealer.sitting(token), script) for script in scripts] for token in tokens]
    assert [one == other for one, other in views] == [False, True, True]
