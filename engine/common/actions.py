"""An action is one number: its kind, its target and an amount."""

from engine.runtime.compiled import rule

NO_ACTION = -1


@rule
def action_of(kind: int, target: int, amount: int) -> int:
    return kind + (target << 8) + (amount << 24)


@rule
def kind_of(action: int) -> int:
    return action & 0xFF


@rule
def target_of(action: int) -> int:
    return action >> 8 & 0xFFFF


@rule
def amount_of(action: int) -> int:
    return action >> 24
