import pytest
from django.utils import translation

from cards.web.figures import one_decimal, whole_percent


@pytest.mark.parametrize(("value", "shown"), [(3.25, "3,3"), (0.15, "0,2"), (3.249, "3,2")])
def test_a_half_rounds_up_to_one_decimal(value, shown):
    with translation.override("pt-br"):
        assert one_decimal(value) == shown


def test_every_share_of_400_games_rounds_as_on_paper():
    assert whole_percent(178 / 400) == 45
    assert [whole_percent(won / 400) for won in range(401)] == [(n + 2) // 4 for n in range(401)]
