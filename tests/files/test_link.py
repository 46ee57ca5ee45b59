import hashlib
import json
import random

import pytest

import workbench
from engine.common.grid import Cell
from workbench.editing import edits
from workbench.files import link as links
from workbench.files.designs.builtin import builtin_names
from workbench.files.designs.reading import parse_design
from workbench.files.link import Link, LinkTooBigError, ReplayPlace, decode, encode
from workbench.model.errors import InputError

# People have links like these. Never change them: change the reader until they open again.
QUEST_LINK = (
    "1.ePlbgalb7dy9CoAgFEDhd_EBGvzhPk8S0RIt1da7522whiIog4Yz6SbHTT71vrD2VhrrG4ltECfhuthsb38r3c-UEZYcbQ_Nctbs9mbTTXpp"
    "U1ep522M-u3IqOukydCb013ZD7A53B1TkW6kG-lGupFupBvpRrqR7l9Ld0GqLizMJXz4Key-hVkwFUwFU8FUMBVMBVPBVDAVTAVTwVQwFUwFU8"
    "HUTzF1WQENWjMf.12e6cd6d"
)
SKIRMISH_LINK = (
    "1.ePlbgalb7d2xCoJQGIbhe6k9UDqDF9OSGbQ4tHfvmUU6JZyDnkM8e0S_QxQPvN_yheFcN1VXhe7a1uHYXuYXv-NN03Vhuq1ZuG14TsOPv_vr"
    "3frb8IrdafbBTEmYkjAlYUrClIQpCVMSpiSKmJJYd_9hnd2GrQYX8gwk5Ng4yDlckHt3YIMpgaw7APr--v76_vr-f9_3j-rzpzT3U3r6sXX8-N"
    "p9AcH6pPR8Yi9e8l3yXfJd8l3yXfJd8l3yXfJd8v1X8v3L3NgW267NtuPjPIzfoZ8_SlkZd49xMS7GxbgYF-NiXIyLcTEuxsW4GBfjYlyMi3Ex"
    "LsbFuBgX42JcjItxMW6JjPt4AhBOxBY.d034808f"
)


def link_of(opened, design=None, replay=None):
    return Link(opened, design or opened, 1000, 3, 40, (opened.game.default_bot,), replay)


def noise(length):
    return random.Random(1).randbytes(length // 2).hex()


def with_content(**changes):
    return links._pack(json.dumps(json.loads(links._unpack(QUEST_LINK)) | changes).encode())


def test_a_quest_link_of_the_first_version_opens():
    link, _ = decode(QUEST_LINK)
    assert (link.opened.rules["start.gems"], link.design.rules["start.gems"]) == (10, 25)
    assert link.design.maps[0].rows[0] == "11......~...N..###.....22"
    assert (link.games, link.seed, link.seconds_per_turn) == (2000, 7, 30)
    assert link.bots == ("hunter", "saver", "bandit", "random")
    assert link.replay == ReplayPlace(title="train-ride", step=3)


def test_a_skirmish_link_of_the_first_version_opens():
    link, _ = decode(SKIRMISH_LINK)
    assert [(each.maps[0].rows[0][:2], each.rules["ledge.fall"]) for each in (link.opened, link.design)] == [
        ("..", 1),
        ("#.", 2),
    ]
    assert (link.games, link.seed, link.seconds_per_turn, link.bots) == (500, 9, 20, ("rusher", "sniper"))


def test_the_dictionaries_never_change():
    digests = [hashlib.sha256(links._dictionary(version)).hexdigest()[:16] for version in links.VERSIONS]
    assert digests == ["f8207c9eb89a7282", "77866f0e7866d265"]


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_design_fits_a_chat_message_with_its_comments(name):
    sent = link_of(workbench.load(name))
    text, left_out = encode(sent)
    assert len(text) < 1900
    assert (decode(text), left_out) == ((sent, ""), [])
    assert decode(text)[0].design.text == sent.design.text


@pytest.mark.parametrize("name", ["ooo", "legend"])
@pytest.mark.parametrize("seed", range(3))
def test_any_edits_arrive_with_their_baseline(name, seed):
    luck, opened = random.Random(seed), workbench.load(name).with_rules({"game.max_rounds": 50})
    cells = {Cell("main", luck.randrange(20), luck.randrange(20)): luck.choice(".#") for _ in range(8 * seed)}
    design = edits.paint(opened, cells).with_rules({"game.max_rounds": luck.choice([60, 100, 300])})
    design = edits.rename_design(design, 'Земля <b>"Ооо"</b>') if seed == 2 else design
    sent = link_of(opened, design, ReplayPlace(title="Моя", text="seed 4  # 🎲\n", step=seed, reveal=True))
    assert decode(encode(sent)[0]) == (sent, "")


def test_a_link_names_none_of_the_senders_folders():
    design = parse_design('format = 1\ngame = "quest"\nmaps.main.grid = "."\n', "/home/secret/mine.toml")
    text, _ = encode(link_of(design))
    assert b"secret" not in links._unpack(text)
    assert decode(text)[0].design == design


def test_comments_and_then_the_script_give_way_before_the_design_is_too_big():
    ooo = workbench.load("ooo")
    text, left_out = encode(link_of(parse_design(f"# {noise(60_000)}\n{ooo.text}", "ooo")))
    assert (decode(text)[0].design, left_out) == (ooo, ["the comments in the design file"])
    text, left_out = encode(link_of(ooo, replay=ReplayPlace(title="Long", text=noise(60_000), step=0)))
    assert (decode(text)[0], left_out) == (link_of(ooo), ["the script on show"])
    with pytest.raises(LinkTooBigError, match="too big for a link"):
        encode(link_of(ooo.with_script("long", noise(60_000))))


def test_a_link_cut_off_anywhere_says_so():
    for length in range(len(QUEST_LINK)):
        with pytest.raises(InputError, match="cut off"):
            decode(QUEST_LINK[:length])


def test_a_link_with_any_character_changed_or_lost_is_refused():
    luck = random.Random(0)
    for place, char in enumerate(QUEST_LINK):
        for other in ("", luck.choice("Aa0_-.%я".replace(char, ""))):
            with pytest.raises(InputError, match=r"changed on its way|cut off"):
                decode(QUEST_LINK[:place] + other + QUEST_LINK[place + 1 :])


def test_line_breaks_and_a_sentences_punctuation_do_no_harm():
    assert decode(f"{QUEST_LINK[:70]}%0A%20{QUEST_LINK[70:]}).") == decode(QUEST_LINK)


def test_size_is_limited_before_and_after_unpacking():
    swelling = links._pack(b" " * (links.MAX_UNPACKED_BYTES + 1))
    assert len(swelling) < links.MAX_CHARACTERS
    for text in (swelling, links._pack(noise(60_000).encode())):
        with pytest.raises(InputError, match="more than a link may"):
            decode(text)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"games": 10**9}, "changed on its way"),
        ({"seed": -1}, "changed on its way"),
        ({"bots": ["nobody"]}, 'no bot "nobody"'),
        ({"rules": {"start.gems": -5}}, "start.gems"),
        ({"opened": "hello"}, "cannot open what the link holds"),
        ({"edited": workbench.load("legend").text}, "different games"),
        ({"replay": {"title": "gone", "step": 0}}, 'no script called "gone"'),
        ({"replay": {"title": "x", "text": "\0", "step": 0}}, "not plain text"),
    ],
)
def test_content_that_makes_no_sense_is_refused(changes, message):
    with pytest.raises(InputError, match=message):
        decode(with_content(**changes))


def test_a_newer_link_asks_for_an_update():
    with pytest.raises(InputError, match="newer version"):
        decode(f"99.abc.{links._checksum('99', 'abc')}")


@pytest.mark.parametrize("changes", [{"release": "0.0.1"}, {"release": links._release(), "fingerprint": "0" * 16}])
def test_another_release_or_other_default_rules_bring_a_warning(changes):
    link, warning = decode(with_content(**changes, a_later_field=1))
    assert link == decode(QUEST_LINK)[0]
    assert "figures differ" in warning
