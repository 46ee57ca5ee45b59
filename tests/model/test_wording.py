import pytest

from workbench.model.wording import listed


@pytest.mark.parametrize(
    ("things", "words"),
    [("", ""), ("a", "a"), ("ab", "a and b"), ("abc", "a, b and c"), ("abcd", "a, b and 2 more")],
)
def test_a_list_reads_as_a_sentence_and_a_long_one_ends_with_a_count(things, words):
    assert listed(things, most=3) == words
