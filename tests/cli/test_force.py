"""No command replaces a design file without --force."""

import pytest

from tests.designs import design_text
from workbench.cli.main import main
from workbench.files.designs.saving import holds_design

DESIGN = "# Mine\n" + design_text()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine.toml").write_text(DESIGN, encoding="utf-8")
    (tmp_path / "grid.csv").write_text("1,$,x,2\n", encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    "command",
    [
        "tune mine.toml -o other.toml",
        "tune mine.toml -o mine.toml",
        "import grid.csv -o other.toml",
        "export mine.toml -o other.svg",
        "report mine.toml -o other.txt",
        "print other.txt -o other.txt",
        "simulate mine.toml --csv other",
    ],
)
def test_a_design_is_left_alone_whatever_it_is_called(command, folder, capsys):
    target = folder / command.split()[-1]
    target.write_text(DESIGN, encoding="utf-8")
    assert main(command.split()) == 2
    assert "--force" in capsys.readouterr().err
    assert target.read_text(encoding="utf-8") == DESIGN


def test_force_replaces_it_and_an_earlier_export_needs_none(folder):
    (folder / "other.svg").write_text(DESIGN, encoding="utf-8")
    assert main(["export", "mine.toml", "-o", "other.svg", "--force"]) == 0
    assert main(["export", "mine.toml", "-o", "other.svg"]) == 0


@pytest.mark.parametrize(
    ("content", "is_design"),
    [(DESIGN.encode("utf-16"), True), (b"format = 1\ngame = 'que", True), (f"<pre>\n{DESIGN}".encode(), False)],
)
def test_a_design_is_known_by_its_content(content, is_design, folder):
    (folder / "file").write_bytes(content)
    assert holds_design(folder / "file") == is_design
