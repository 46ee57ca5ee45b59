"""A program written against a release keeps working: no line may leave surface.txt."""

import pytest

from tests.released import surface


@pytest.mark.parametrize("kind", surface.KINDS)
def test_all_that_was_released_is_offered_and_all_that_is_offered_is_pinned(kind):
    pinned, offered = {line for line in surface.pinned() if line.startswith(f"{kind}: ")}, surface.offered(kind)
    assert sorted(pinned - offered) == [], "This breaks programs that were written against a release."
    assert sorted(offered - pinned) == [], "If this is meant to be public: uv run python -m tests.released.surface"
