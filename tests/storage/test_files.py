import pytest

from mathgames_widgets.storage.files import decoded

TEXTS = [
    "Zoë\nJosé\n",
    "Name,ID\r\nÅsa Öberg,1\r\nO’Neil,2",
    "Дмитрий Иванов\nNguyễn Hoa\nAda Byron",
    'operations = "+−"\n',
    'statement = "8 + 4 = □ + 5"',
]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("encoding", UNICODE)
def test_short_text_is_read_in_any_unicode(encoding):
    assert [decoded(text.encode(encoding)) for text in TEXTS] == TEXTS


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_one_accent_is_enough_however_late_it_comes(encoding):
    for text in ("É", "Zoë", *TEXTS[:2], "Ada\n" * 100_000 + "Zoë"):
        assert decoded(text.encode(encoding)) == text
