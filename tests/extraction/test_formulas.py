import numpy as np
import pytest
from scipy.stats import chi2_contingency

from extraction.arrays import sort_with_order
from extraction.formulas import keyness, log_likelihood, position_probability, smoothed_position_probability


@pytest.mark.parametrize(
    ("domain", "general", "printed", "tolerance"),
    [
        (1, 0, 9.153, 0.002),
        (5, 169, 3.912, 0.002),
        (1, 12, 2.351, 0.002),
        (430, 831, 2334.961, 0.03),
        (2, 2, 12.803, 0.002),
        (2, 933, -9.016, 0.002),
        (20, 1714, 0.254, 0.002),
    ],
)
def test_keyness_reproduces_table_1_of_gelbukh(domain, general, printed, tolerance):
    # The table's expected counts imply 14,198 words in the domain, not the 44,495 of the paper's text.
    assert keyness(domain, general, 14_198, 1_365_991) == pytest.approx(printed, abs=tolerance)


@pytest.mark.parametrize("smoothing", [0, 0.1])
def test_log_likelihood_agrees_with_scipy(smoothing):
    for table in np.random.default_rng(1).integers(1, [[50, 500], [500, 100_000]], size=(200, 2, 2)):
        expected = chi2_contingency(table + smoothing, correction=False, lambda_="log-likelihood").statistic
        ours = log_likelihood(table[0, 0], table[0].sum(), table[:, 0].sum(), table.sum(), smoothing)
        assert abs(ours) == pytest.approx(expected, abs=1e-6)


def test_words_that_avoid_each_other_do_not_bind():
    assert log_likelihood(1, 5000, 5000, 100_000) < -100
    assert log_likelihood(2000, 5000, 5000, 100_000) > 100


def test_position_probability_as_printed_and_smoothed():
    assert position_probability([10, 0, 30], 5) == pytest.approx([2.2, 0.8, 5.0])
    assert smoothed_position_probability([10, 0, 30], 5, 0.1) == pytest.approx(
        [11.1 / 16.1, 4.1 / 9.1, 25.1 / 30.1]
    )
    assert (smoothed_position_probability([0, 0, 0], 5, 0.1) > 0).all()


@pytest.mark.parametrize("size", [100, 600_000])
def test_sorting_is_stable_at_any_size(size):
    keys = np.random.default_rng(1).integers(0, 1000, size) ** 4
    ordered, order = sort_with_order(keys)
    assert np.array_equal(order, np.argsort(keys, kind="stable"))
    assert np.array_equal(ordered, keys[order])
