import pytest

from infra.ids import NotAnId, read_ids

PERSON, GROUP = 123456789, -1001234567890


@pytest.mark.parametrize(
    "typed",
    [
        "123456789 -1001234567890",
        " 123456789,-1001234567890, 123456789\r\n",
        "123456789\n–1001234567890.",
        "ID: 123456789 and id=−1001234567890",
        "[`123456789`; «-1001234567890»]",
        "۱۲۳۴۵۶۷۸۹، \u200e-۱۰۰۱۲۳۴۵۶۷۸۹۰",
        "１２３４５６７８９，－１００１２３４５６７８９０",
        "tg://user?id=123456789 https://t.me/c/1234567890/5/77",
        "https://web.telegram.org/a/#123456789 web.telegram.org/a/#-1001234567890",
    ],
)
def test_ids_are_read_as_people_paste_them(typed):
    assert read_ids(typed) == [PERSON, GROUP]


@pytest.mark.parametrize(
    "word", ["@ann", "spam", "12a", "1.5", "-", "--12", "12-34", "9" * 20, "123 456 789", "-1,001,234,567,890"]
)
def test_anything_else_is_named(word):
    with pytest.raises(NotAnId) as error:
        read_ids(f"{PERSON}; {word}")
    assert error.value.word == word
