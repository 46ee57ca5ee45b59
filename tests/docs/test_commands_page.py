import re

import pytest

from tests.cli.commands import COMMANDS
from tests.docs.manual import PAGES
from workbench.cli.main import main

OWN, SHARED = PAGES["docs/reference/commands.md"].split("## Options that commands share")
ROWS = dict(re.findall(r"^\| `([a-z]+(?: [a-z]+)?)[^`]*` \|.*\|(.*)\|$", OWN, re.MULTILINE))


def options(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def test_every_command_has_a_row():
    assert {command.split()[0] for command in ROWS} == {"workbench", *COMMANDS}


@pytest.mark.parametrize("command", ROWS)
def test_a_row_has_the_options_that_its_command_does_not_share(command, capsys):
    assert main([*command.replace("workbench", "ooo").split(), "--help"]) == 0
    offered = options(" ".join(re.findall(r"^  (-\S+(?: -\S+)?)", capsys.readouterr().out, re.MULTILINE)))
    assert options(ROWS[command]) == offered - options(SHARED) - {"--help"}
