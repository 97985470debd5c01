"""What a pipe gets when the system's code page is not UTF-8."""

import subprocess

import pytest

from tests.db.support import populate
from tests.trainer.cli.commands import python

MAIN = "from trainer.cli import main; main()"


@pytest.mark.parametrize(
    ("code_page", "written"), [("cp1252", "utf-8"), ("cp1251", "utf-8"), ("cp932", "cp932")]
)
def test_japanese_survives_a_pipe(store, code_page, written):
    with pytest.raises(subprocess.CalledProcessError) as failed:
        python(MAIN, "--lang", "ja", "backup", PYTHONIOENCODING=code_page)
    assert "エラー" in failed.value.stderr.decode(written)
    printed = python(MAIN, "--lang", "ja", "--help", PYTHONIOENCODING=code_page).stdout
    assert "オプション" in printed.decode(written)


def test_a_name_survives_a_pipe_in_english(store, tmp_path):
    populate(store)
    printed = python(MAIN, "backup", tmp_path / "é日本.db", PYTHONIOENCODING="cp1252").stdout
    assert printed.decode("utf-8").strip() == str(tmp_path / "é日本.db")
