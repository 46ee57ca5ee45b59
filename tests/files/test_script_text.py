import pytest

from workbench.files.script_text import read_line


@pytest.mark.parametrize("line", ["# A dinosaur's hull", 'Horde cast "True aim" on Orc1 dice=5,2'])
def test_a_terminals_colour_codes_make_no_difference(line):
    assert read_line(f"\x1b[1;32m{line}\x1b[0m") == read_line(line)
