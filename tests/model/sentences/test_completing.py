import pytest

from tests.model.sentences.samples import SCOPES
from workbench.model.sentences.completing import completions


def completed(text, kind):
    found = completions(text, len(text), SCOPES[kind])
    return [text[: found.start] + offer.text for offer in found.offers]


@pytest.mark.parametrize(
    ("kind", "text", "offers"),
    [
        ("card", "ga", ["gain 3 gems", "gain 3 tears"]),
        ("card", "Gains 2d6 t", ["gain 2d6 tears"]),
        ("card", "skip 1 ", ["skip 1 turn"]),
        ("card", "fight, ge", ["fight, get "]),
        ("card", "get lea", []),
        ("card", "get seven", ["get boots"]),
        ("card", "get p", ['get "d6"']),  # "Salt, and pepper", and not the page, which has no stock
        ("card", "a rival go", ["a rival goes to "]),
        ("card", "go to old", ["go to C7"]),
        ("card", "if wanted and not w", ["if wanted and not wanted: "]),
        ("card", "roll 1-2: fight; 5: nothing;", ["roll 1-2: fight; 5: nothing; 3-4, 6: "]),
        ("card", "pa", []),
        ("card", "di", []),
        ("card", "choose: pay 1 g", ["choose: pay 1 gem"]),
        ("item", "ga", []),
        ("item", "when ", ["when used: ", "when hit: ", "when robbed: "]),
        ("item", "when used, ", ["when used, if ", "when used, once a game: "]),
        ("item", "when used: pay 4 t", ["when used: pay 4 tears"]),
        ("item", "when hit: pay", []),
        ("figure", "at turn start: ", ["at turn start: regain 1 hull"]),
        ("magic", "a friend gets +1 melee and -2 a", ["a friend gets +1 melee and -2 armour"]),
    ],
)
def test_what_fits_at_the_cursor_is_offered(kind, text, offers):
    assert completed(text, kind) == offers


def test_a_number_that_was_not_typed_is_pointed_out_for_typing_over():
    offer = completions("fight,", 6, SCOPES["card"]).offers[0]
    assert (offer.text, offer.text[slice(*offer.number)]) == (" gain 3 gems", "3")
