"""This module reads the `--set name=value` options of a command or a script."""

from collections.abc import Iterable

from engine.common.parameters import Value
from workbench.model.design import Design
from workbench.model.errors import InputError
from workbench.model.keyed_errors import shown
from workbench.model.rule_values import read_rules


def parse_settings(settings: Iterable[str], design: Design) -> dict[str, Value]:
    """Return the rules that `--set name=value` options give. Of two values for a rule, the later counts."""
    rules: dict[str, Value] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        try:
            if not equals:
                example = design.parameters[0]
                raise InputError(f"Write a rule's name, = and a value, such as {example.name}={example.default}.")
            rules |= read_rules({name: value.strip().strip("\"'“”„«»‘’")}, design.settable)
        except InputError as error:
            raise InputError(f"--set {shown(setting)}: {error}") from None
    return rules
