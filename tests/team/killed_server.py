"""Kills a server at random moments, and checks that all that it had confirmed is still there.

Run as `python -m tests.team.killed_server FOLDER KILLS`. Each server is forked, so that none waits for its imports.
Moves go through the tables' own routes. Versions and comments go through the functions that the pages call.
"""

import json
import os
import random
import signal
import socket
import sys
import threading
from contextlib import suppress
from http.client import HTTPException
from itertools import count
from pathlib import Path
from urllib.request import urlopen

import uvicorn

from tests.team.tables import SMALL, open_table
from workbench.app.table.routes import TableRoutes
from workbench.team.comments import Pin, add_comment, threads_on
from workbench.team.dealer import Dealer
from workbench.team.people import Person
from workbench.team.store import Store
from workbench.team.versions import design_of, keep_version


def serve(store, listener, confirm, life):
    def write():
        for number in count():
            person, design = Person(f"{life}-{number}", "A"), SMALL.with_notes(f"{life} {number}")
            os.write(confirm, f"version {keep_version(store, person, design, '').id}\n".encode())
            for comment in (f"{life}x{number}x{each}" for each in range(5)):
                add_comment(store, person, comment, SMALL, Pin(), "Hi")
                os.write(confirm, f"comment {comment}\n".encode())
            threading.Event().wait(0.02)

    threading.Thread(target=write).start()
    uvicorn.Server(uvicorn.Config(TableRoutes(None, Dealer(store)), lifespan="off", log_level="error")).run([listener])


def play_until_killed(url, tokens, luck, confirmed, first_answer):
    with suppress(OSError, HTTPException):
        while True:
            token = luck.choice(tokens)
            view = json.load(urlopen(f"{url}/{token}/view", timeout=60))
            first_answer.set()
            if view["over"]:
                return
            for choice in luck.sample(view["play"]["choices"], bool(view["play"]["choices"])):
                asked = {"kind": "choose", "move": view["move"], "line": choice["line"], "amount": 1}
                try:
                    urlopen(f"{url}/{token}/act", json.dumps(asked).encode(), timeout=60)
                    confirmed.append((token, view["move"], choice["line"]))
                except OSError as refusal:
                    if getattr(refusal, "code", None) != 409:  # A forced move may have been made meanwhile.
                        raise


def main(folder, kills):
    store, luck = Store(Path(folder) / "team.sqlite", shared=True), random.Random(1)
    dealer, tokens, totals = Dealer(store), [], {"moves": 0, "version": 0, "comment": 0}
    for life in range(kills):
        if life % 20 == 0 or dealer.sitting(tokens[0]).seating.table.over:
            tokens = open_table(dealer, SMALL.with_rules({"game.players": 2}), seed=life)[1][:2]
        listener, (reader, writer) = socket.create_server(("127.0.0.1", 0)), os.pipe()
        if (server := os.fork()) == 0:
            serve(store, listener, writer, life)
        url, moves, answered = f"http://127.0.0.1:{listener.getsockname()[1]}/table", [], threading.Event()
        listener.close()
        os.close(writer)
        player = threading.Thread(target=play_until_killed, args=(url, tokens, luck, moves, answered))
        player.start()
        assert answered.wait(120)
        threading.Event().wait(luck.uniform(0, 0.25))
        os.kill(server, signal.SIGKILL)
        os.waitpid(server, 0)
        player.join()
        with os.fdopen(reader) as pipe:
            written = [line.split() for line in pipe]
        comments = {thread.opening.id for thread in threads_on(store, "quest", SMALL.name)}
        for kind, id in written:
            assert id in comments if kind == "comment" else design_of(store, id).notes.startswith(f"{life} ")
            totals[kind] += 1
        for token, move, _ in moves:
            sitting = dealer.sitting(token)
            assert sitting.seat.last_move >= move < sitting.seating.table.move
        for _, _, line in moves[-1:]:  # A roll's line gives way to its move's.
            assert sitting.replay.error is None
            assert (
                line.endswith(("roll", "board")) or line.split(" {n}")[0] in sitting.replay.text or "challenge" in line
            )
        totals["moves"] += len(moves)
    with store.reading() as records:
        assert records.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    print(json.dumps(totals))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
