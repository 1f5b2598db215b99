import pytest

from tablefootball.core.files.remembering import remembering


def test_equal_data_is_read_once_and_data_that_only_compares_equal_is_not_confused():
    read = remembering(lambda data: [repr(data)])
    assert read({"a": [1, 0.1]}) is read({"a": [1, 0.1]})
    values = (1, 1.0, True, 0.0, -0.0, 0.1 + 0.2, 0.3)
    assert [read({"a": value}) for value in values] == [[repr({"a": value})] for value in values]


def test_data_that_is_changed_in_place_is_read_again_and_a_refusal_is_repeated():
    read, data = remembering(lambda data: 1 / data["a"]), {"a": 2}
    assert read(data) == 0.5
    data["a"] = 0
    for _ in range(2):
        with pytest.raises(ZeroDivisionError):
            read(data)
