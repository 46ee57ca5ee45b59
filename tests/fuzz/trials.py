"""One trial for each seed. The tests run a few of each, and tests/benchmarks/long_fuzz.py runs many."""

import json
import random
import zlib
from functools import cache

import workbench
from tests.fuzz import damage
from tests.fuzz.valid_designs import playable_design
from workbench.analysis.board_survey import survey_of
from workbench.files import link as links
from workbench.files.designs.reading import design_from_data, parse_design
from workbench.files.designs.saving import design_text
from workbench.files.script_text import LineError, blaming, read_line
from workbench.model.errors import InputError
from workbench.play.replay import run_script, script_problems
from workbench.play.script_writing import record, script_until, with_new_dice

OPENED, REFUSED = "opened", "refused"
SAMPLES = 4  # designs of each game that are damaged, each with a saved game


@cache
def _sample(game, number):
    design = _shortened(playable_design(game, number, longest_side=7), 3)
    return design.with_script("saved", "\n".join(record(design, number, bots="random").split("\n")[:120]))


@cache
def _sample_text(game, number):
    design = _sample(game, number)
    return design_text(design.with_script("saved", "\n".join(design.scripts["saved"].split("\n")[:30])))


def _open(read, content):
    """What opens can be checked and saved, and if it has no error, played."""
    try:
        design = read(content, "mine.toml")
    except InputError as refusal:
        assert str(refusal).startswith("mine.toml") and len(str(refusal)) < 1000
        return REFUSED
    assert design_from_data(design.data(), "mine.toml") == design
    if all(problem.severity != "error" for problem in design.problems()):
        script_problems(design)
        assert len(design.game.simulator(_shortened(design, 20), _bots(design, 0)).play(0, 0, 1).rows) == 1
    return OPENED


def open_damaged_text(game, seed):
    return _open(parse_design, damage.to_text(random.Random(seed), _sample_text(game, seed % SAMPLES)))


def open_damaged_data(game, seed):
    data = parse_design(_sample_text(game, seed % SAMPLES), "mine.toml").data()
    return _open(design_from_data, damage.to_data(random.Random(seed), data))


def run_damaged_script(game, seed):
    design = _sample(game, seed % SAMPLES)
    replay = run_script(design, damage.to_script(random.Random(seed), design.scripts["saved"], design))
    if replay.steps:
        last = replay.position()
        assert last.scene().heading
        # With all its luck written down, it must be the same game under any other seed.
        again = run_script(design, with_new_dice(replay, seed))
        assert again.error is None, again.error_message("Spelled out")
        assert again.position().summary() == last.summary()
    return REFUSED if replay.error else OPENED


def try_random_lines(game, seed):
    """At one step of a game, whatever the language can say is done or refused."""
    rng, design = random.Random(seed), _sample(game, seed // 25 % (10 * SAMPLES))
    whole = run_script(design, design.scripts["saved"])
    position = run_script(design, script_until(whole, rng.randrange(len(whole.steps)))).position()
    outcome = REFUSED
    for _ in range(20):
        trial = position.copy()
        try:
            with blaming(1):
                trial.perform(read_line(damage.random_line(rng, design, position)))
        except LineError as refusal:
            assert len(str(refusal)) > 15
        else:
            position, outcome = trial, OPENED
            assert position.scene().heading
            assert position.actor is None or position.choices()
    return outcome


@cache
def _sample_link(game, number):
    design = parse_design(_sample_text(game, number), "mine.toml")
    place = links.ReplayPlace(title="saved", step=2)
    return links.encode(links.Link(design, _shortened(design, 2), 1000, 3, 20, tuple(_bots(design, 0)), place))[0]


def open_damaged_link(game, seed):
    """Damage to its text is undone or refused. Other damage is given a true checksum, and so gets further."""
    rng, sent = random.Random(seed), _sample_link(game, seed % SAMPLES)
    content, kind = links._unpack(sent), rng.choice(["text", "packed", "json", "data", "data"])
    if kind == "text":
        text = damage.to_text(rng, sent).decode(errors="replace")
    elif kind == "packed":
        packed = damage.to_text(rng, sent.split(".")[1]).decode(errors="replace")
        text = f"1.{packed}.{zlib.crc32(f'1.{packed}'.encode()):08x}"
    elif kind == "json":
        text = links._pack(damage.to_text(rng, content.decode()))
    else:
        text = links._pack(json.dumps(damage.to_data(rng, json.loads(content)), default=str).encode())
    try:
        link, _ = links.decode(text)
    except InputError as refusal:
        assert "link" in str(refusal)
        return REFUSED
    assert kind != "text" or link == links.decode(sent)[0]
    assert links.decode(links.encode(link)[0])[0] == link
    return OPENED


def _bots(design, seed):
    quick = [bot.name for bot in design.game.bots if bot.name not in ("look-ahead", "trained")]
    return random.Random(seed).choices(quick, k=len(design.game.seats(design)))


def _shortened(design, rounds):
    return design.with_rules({name: min(value, rounds) for name, value in design.rules.items() if "max_rounds" in name})


def simulate_valid_design(game, seed, longest_side=9, games=20):
    design = playable_design(game, seed, longest_side)
    assert parse_design(design_text(design), design.source) == design
    survey_of(design.game).notes(design)
    results = workbench.simulate(design, games, seed, _bots(design, seed), workers=1)
    assert results.played == games
    json.dumps(results.summary(), allow_nan=False)


def replay_valid_design(game, seed, longest_side=9, rounds=4):
    """The saved game ends as the compiled one does, whatever seed it is replayed with."""
    design = _shortened(playable_design(game, seed, longest_side), rounds)
    bots = _bots(design, seed)
    (played,) = design.game.simulator(design, bots).play(seed, 0, 1).rows
    text = record(design, seed, 0, bots).replace(f"\nseed {seed}\n", f"\nseed {seed + 1}\n")
    replay = workbench.replay(design, text)
    last = replay._played.position()
    columns = design.game.simulator(design, bots).columns
    winner = 0 if last.winner is None else last.winner + 1
    assert (last.actor, winner, last.round) == (None, played[columns.index("winner")], played[columns.index("rounds")])
    for step in random.Random(seed).choices(range(len(replay)), k=3):
        position = replay._played.position(step)
        assert position.scene().heading
        assert position.actor is None or position.choices()


def publish_valid_design(game, seed, folder, longest_side=9, rounds=30):
    design = _shortened(playable_design(game, seed, longest_side), rounds)
    json.dumps(workbench.findings(design, games=200, workers=1).summary(), allow_nan=False)
    workbench.report(design, folder / "report.html", games=200, workers=1)
    workbench.print_game(design, folder / "game.pdf")
    assert (folder / "game.pdf").read_bytes().startswith(b"%PDF")
