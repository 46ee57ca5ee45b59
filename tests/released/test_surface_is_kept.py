"""A program that follows a release's docs keeps working: no name may leave surface.txt."""

import pytest

from tests.released import surface


@pytest.mark.parametrize("kind", surface.KINDS)
def test_all_that_was_released_is_offered_and_all_that_is_documented_is_pinned(kind):
    pinned = {(owner, name) for owner, name in surface.pinned() if owner.startswith(kind)}
    offered = surface.offered(kind)
    assert sorted(pinned - offered) == [], "This breaks programs that were written against a release."
    assert sorted(surface.documented(offered) - pinned) == [], "Pin it: uv run python -m tests.released.surface"
