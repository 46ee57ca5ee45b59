"""An action is one number: its kind, its target and an amount."""

from engine.runtime.compiled import rule

NO_ACTION = -1


@rule
def action_of(kind: int, target: int, amount: int) -> int:
    """Pack an action into one number. Each game's `Act` says what its target and amount mean."""
    return kind + (target << 8) + (amount << 24)


@rule
def kind_of(action: int) -> int:
    """Return what an action does, as a member of the game's `Act`."""
    return action & 0xFF


@rule
def target_of(action: int) -> int:
    """Return what an action is aimed at, such as a seat, a figure or a cell."""
    return action >> 8 & 0xFFFF


@rule
def amount_of(action: int) -> int:
    """Return an action's second number, such as the gems of a bet or the card that is played."""
    return action >> 24
