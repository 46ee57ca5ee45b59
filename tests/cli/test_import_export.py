import json

import pytest

from tests.designs import SMALL
from tests.files.maps.map_files import json_layer, tmj, tmx, xml_layer
from workbench.cli.main import main
from workbench.files.designs.reading import load_design


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "map.tmx").write_text(tmx(xml_layer("30,46,7,30,9,30")))


@pytest.mark.parametrize(("options", "index"), [([], 0), (["--map", "ICE"], 1)])
def test_an_exported_map_is_imported_as_it_was(options, index):
    assert main(["export", str(SMALL), "-o", "моя карта.csv", *options]) == 0
    assert main(["import", "моя карта.csv", "-o", "new.toml"]) == 0
    design = load_design("new.toml")
    assert (design.name, design.maps[0].rows) == ("моя карта", load_design(SMALL).maps[index].rows)


def test_a_half_painted_map_is_written_with_its_problems(capsys):
    assert main(["import", "map.tmx", "-o", "new.toml", "--tiles", "46=#,7==,*=.", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert result["grid"] == [".#=", "..."] == list(load_design("new.toml").maps[0].rows)
    assert result["problems"][0]["severity"] == "error"


def test_an_old_file_is_replaced_only_by_force_and_only_by_a_whole_import(tmp_path, capsys):
    old = tmp_path / "old.toml"
    old.write_text("mine")
    assert main(["import", "map.tmx", "-o", "old.toml", "--tiles", "*=."]) == 2
    assert "--force" in capsys.readouterr().err
    assert main(["import", "map.tmx", "-o", "old.toml", "--force"]) == 2
    assert old.read_text() == "mine"
    assert main(["import", "map.tmx", "-o", "old.toml", "--force", "--tiles", "*=."]) == 0
    assert load_design(old).maps[0].rows == ("...", "...")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("import map.tmj -o new.toml", 'Did you mean "map.tmx"'),
        ("import map.tmx -o map.tmx --force", "ends in .toml"),
        ("import map.tmx -o new.toml --game chess", 'no game called "chess"'),
        ("import map.tmx -o new.toml --sheet One", "--sheet is only for"),
        ("import map.tmx -o missing/new.toml --tiles *=.", "missing"),
        ("export ooo -o board.png", ".svg (picture)"),
        ("export ooo -o board.csv --map moon", 'no map called "moon"'),
        ("export ooo -o board.graphml --map ice", "every world"),
    ],
)
def test_a_mistake_gets_a_message_and_writes_nothing(line, message, tmp_path, capsys):
    assert main(line.split()) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["map.tmx"]


def test_layers_and_a_crop_are_options(tmp_path):
    (tmp_path / "map.tmj").write_text(tmj(json_layer([5, 5, 6, 5, 5, 5]), json_layer([9] * 6, name="Roofs")))
    options = ["--layers", "land", "--cells", "B1:C1", "--tiles", "5=.,6=^", "--game", "Skirmish"]
    assert main(["import", "map.tmj", "-o", "new.toml", *options]) == 0
    assert load_design("new.toml").maps[0].rows == (".^",)
