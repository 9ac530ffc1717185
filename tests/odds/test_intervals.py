from math import comb

import pytest

from certamen.odds.intervals import Mean, Rate, paired_interval, percent, quantile


@pytest.mark.parametrize(("count", "fights"), [(81, 263), (1, 29), (500, 1000)])
def test_each_end_of_wilsons_interval_is_1_96_of_its_own_standard_errors_away(count, fights):
    rate = Rate.of(count, fights)
    for end in (rate.low, rate.high):
        error = (end * (1 - end) / fights) ** 0.5
        assert abs(rate.rate - end) / error == pytest.approx(1.959964)


def test_a_rate_of_none_or_all_still_has_an_interval():
    assert (str(Rate.of(0, 20)), str(Rate.of(20, 20))) == ("0.0% (0.0-16.1)", "100.0% (83.9-100.0)")


def test_a_rare_thing_is_not_rounded_to_never():
    assert [percent(p) for p in (0, 1e-5, 1 - 1e-5, 1)] == ["0.0%", "0.001%", "99.999%", "100.0%"]


@pytest.mark.parametrize(
    ("estimate", "text"),
    [
        (Rate(1, 0.715, 0.649, 0.773), "71.5% (64.9-77.3)"),
        (Rate(1, 0.9993, 0.9986, 0.99966), "99.93% (99.86-99.97)"),
        (Rate(1, 0.0001, 0.00002, 0.0004), "0.010% (0.002-0.040)"),
        (Rate(0, 0, 0, 0.0004), "0.00% (0.00-0.04)"),
        (Mean(0.002, 0.003), "0.002 ±0.003"),
    ],
)
def test_an_estimate_has_the_digits_that_tell_its_numbers_apart(estimate, text):
    assert str(estimate) == text


def test_a_means_margin_is_1_96_standard_errors():
    mean = Mean.among({1: 2, 3: 2})
    assert (mean.mean, mean.margin) == (2, pytest.approx(1.959964 * (4 / 3 / 4) ** 0.5))


def test_one_fight_gives_a_mean_no_interval():
    assert Mean.among({7: 1}).as_json() == {"mean": 7, "low": None, "high": None}


def test_a_quantile_is_a_value_that_occurred():
    assert [quantile({2: 5, 4: 90, 9: 5}, share) for share in (0.05, 0.5, 0.96)] == [2, 4, 9]


@pytest.mark.parametrize(("up", "down"), [(0.02, 0.0), (0.1, 0.05), (0.3, 0.3), (0.5, 0.1)])
def test_the_paired_interval_covers_the_true_change_95_times_in_100(up, down):
    n, covered = 80, 0
    for gained in range(n + 1):
        for lost in range(n + 1 - gained):
            low, high = paired_interval(gained, lost, n)
            ways = comb(n, gained) * comb(n - gained, lost)
            chance = ways * up**gained * down**lost * (1 - up - down) ** (n - gained - lost)
            covered += chance * (low <= up - down <= high)
    assert covered > 0.94
