"""Work that is remembered, dropped and taken up again."""

import pytest

from fairdraw.engine.work import finish, remembered


@pytest.fixture
def steps():
    return []


@pytest.fixture
def double(steps):
    @remembered(2)
    def double(number):
        for step in range(3):
            steps.append((number, step))
            yield step / 3
        return 2 * number

    return double


def test_dropped_work_goes_on_where_it_stopped(double, steps):
    next(double(1))
    assert (finish(double(1)), finish(double(1))) == (2, 2)
    assert steps == [(1, 0), (1, 1), (1, 2)]


def test_other_work_drops_what_was_half_done_and_the_oldest_result(double, steps):
    next(double(1))
    for number in (2, 1, 3, 2):
        assert finish(double(number)) == 2 * number
    assert [number for number, step in steps if step == 0] == [1, 2, 1, 3, 2]


def test_work_that_failed_fails_again(double):
    for _ in range(2):
        with pytest.raises(TypeError):
            finish(double(None))
