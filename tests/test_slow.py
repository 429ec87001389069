import pytest

from tests import ROOT, slow


@pytest.mark.parametrize("module", slow.TESTS)
def test_the_list_of_slow_tests_names_none_that_is_gone(module):
    source = (ROOT / "tests" / module).read_text(encoding="utf-8")
    assert [name for name in slow.TESTS[module] if f"\ndef {name}" not in source] == []
