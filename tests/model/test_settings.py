import pytest

from workbench.files.designs.reading import load_design
from workbench.model.errors import InputError
from workbench.model.setting_options import parse_settings

OOO = load_design("ooo")


def test_settings_take_the_type_of_their_rule_and_the_last_one_counts():
    settings = ["start.gems=1", " start.gems = 15 ", "rail.enabled=Off", 'contest.ties="Defender"']
    assert parse_settings(settings, OOO) == {
        "start.gems": 15,
        "rail.enabled": False,
        "contest.ties": "defender",
    }


def test_every_rule_takes_its_default_and_its_range_and_no_more():
    for rule in OOO.parameters:
        assert parse_settings([f"{rule.name}={rule.default}"], OOO) == {rule.name: rule.default}
        if type(rule.default) is int:
            for end, beyond in ((rule.low, rule.low - 1), (rule.high, rule.high + 1)):
                assert parse_settings([f"{rule.name}={end}"], OOO) == {rule.name: end}
                with pytest.raises(InputError, match=f"from {rule.low} to {rule.high}"):
                    parse_settings([f"{rule.name}={beyond}"], OOO)


@pytest.mark.parametrize(
    ("setting", "expected"),
    [
        ("start.gems", "such as game.players=4"),
        ("start.gems=", "a whole number"),
        ("start.gem=3", 'Did you mean "start.gems"?'),
        ("items.canoe=3", "items.canoe.price, items.canoe.stock"),
        ("zzz=3", "starts with one of: game, start"),
        ("rail.enabled=maybe", "true or false"),
        ("game.max_rounds=1.000", "a whole number"),
    ],
)
def test_a_bad_setting_is_quoted_with_a_remedy(setting, expected):
    with pytest.raises(InputError) as refusal:
        parse_settings([setting], OOO)
    assert str(refusal.value).startswith(f'--set "{setting}": ')
    assert expected in str(refusal.value)
