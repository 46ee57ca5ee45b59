"""Every text file opens whole, at worst by naming its encoding, and a guess is never made in silence."""

import json
import warnings

import pytest

import workbench
from tests.designs import design_text
from workbench.app.workspace.draft_format import Draft, Drafter
from workbench.app.workspace.sources import uploaded_source
from workbench.app.workspace.workspace import Document, Workspace
from workbench.cli.main import all_commands, main
from workbench.files.text import decode_text, reading_as
from workbench.model.errors import InputError

RUSSIAN = design_text(top='name = "Земли Ууу и её край"')
#: Its Cyrillic letters look Latin, and are too few to show the encoding.
LOOK_ALIKES = design_text("1Тx\nNхх")
TEXTS = [
    "é",
    "ж",
    "ТекстБезПробелов" * 20,
    "\x1b[0m\x1b[1mplain",
    "BM is not a picture",
    '<?xml version="1.0" encoding="windows-1251"?><map name="Лёд"/>',
    '<?xml version="1.0" encoding="UTF-16"?><map name="Ice"/>',
    "# coding: cp1252\nCafé",
    "# a line\n" * 25_000 + "ж",
]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_utf_8_and_marked_unicode_need_no_choice(text, encoding):
    notes = []
    for chosen in (None, "windows-1251"):
        with reading_as(chosen, notes.append):
            assert decode_text(text.encode(encoding), "a.txt") == text
    assert notes == []


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be", "cp1251", "cp1252", "koi8-r"])
def test_a_file_opens_whole_when_its_encoding_is_named(encoding):
    for text in [*TEXTS[:5], RUSSIAN, LOOK_ALIKES, "# a line\n" * 25_000 + "Т"]:
        if text.encode(encoding, "ignore").decode(encoding) == text:
            with reading_as(encoding):
                assert decode_text(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("name", ["nonsense", "hex", "", "\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(InputError, match="no encoding called"):
        workbench.load("ooo", encoding=name)


def test_a_command_tells_its_guess_and_takes_a_choice(tmp_path, capsys):
    path = tmp_path / "mine.toml"
    path.write_bytes(LOOK_ALIKES.encode("cp1251"))
    assert main(["export", str(path), "-o", str(tmp_path / "grid.csv"), "--json"]) == 2
    assert "mine.toml is not Unicode, and was read as Windows-1252" in capsys.readouterr().err
    assert main(["export", str(path), "-o", str(tmp_path / "grid.csv"), "--json", "--encoding", "cp1251"]) == 0
    assert capsys.readouterr().err == ""
    assert (tmp_path / "grid.csv").read_text().split() == ["1,T,x", "N,x,x"]


@pytest.mark.parametrize("command", ["ooo", *all_commands()])
def test_every_command_has_the_option(command, capsys):
    assert main([*command.split(), "--help"]) == 0
    assert "--encoding NAME" in capsys.readouterr().out


def test_python_warns_of_a_guess_at_the_callers_line(tmp_path):
    design, grid = tmp_path / "mine.toml", tmp_path / "grid.csv"
    design.write_bytes(RUSSIAN.encode("cp1251"))
    grid.write_bytes("Карта ледяного мира\n1,.,С\n.,Т,2\n".encode("cp1251"))
    for read, path in ((workbench.load, design), (workbench.import_map, grid)):
        with pytest.warns(UserWarning) as told:
            guessed = read(path)
        assert "was read as Windows-1251" in str(told[0].message)
        assert told[0].filename == __file__
        with warnings.catch_warnings(record=True, action="always") as told:
            assert read(path, encoding="windows-1251") == guessed
        assert not any("not Unicode" in str(each.message) for each in told)


def test_the_apps_refusal_names_the_guess():
    with pytest.raises(InputError, match="read as Windows-1252"):
        uploaded_source("mine.toml", LOOK_ALIKES.encode("cp1251"))


@pytest.mark.parametrize("keeps_the_choice", [True, False])
def test_a_draft_of_an_ambiguous_file_comes_back_whole(keeps_the_choice):
    source = uploaded_source("mine.toml", LOOK_ALIKES.encode("cp1251"), "Windows-1251")
    start = Document(source, source.design)
    draft = json.loads(Drafter(Workspace(start), start).draft().model_dump_json())
    if not keeps_the_choice:
        del draft["documents"][0]["encoding"]
    restored = Draft.model_validate_json(json.dumps(draft)).workspace()
    assert restored.design == source.design
    assert restored.unsaved != keeps_the_choice
