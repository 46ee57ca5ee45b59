"""The first word of every command."""

from workbench.cli.main import all_commands

COMMANDS = {name.split()[0] for name in all_commands()}
