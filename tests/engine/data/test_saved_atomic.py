"""A failed write leaves the old file whole."""

import errno
import os
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from engine.data.atomic import replacing
from engine.text.i18n import Refusal


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "work.txt").write_text("old")
    return path


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_keeps_links_and_permissions(old):
    old.chmod(0o640)
    (link := old.with_name("link.txt")).symlink_to(old)
    with replacing(link) as draft:
        draft.write_text("new")
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o640)
    assert set(old.parent.iterdir()) == {old, link}


@pytest.mark.parametrize(
    ("step", "code", "cause"),
    [("os.fsync", errno.ENOSPC, "disk is full"), ("pathlib.Path.touch", errno.EROFS, "read-only")],
)
def test_failures_name_the_cause(old, step, code, cause):
    failing = mock.patch(step, side_effect=OSError(code, os.strerror(code)))
    with failing, pytest.raises(Refusal, match=cause), replacing(old) as draft:
        draft.write_text("new")
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]


def test_other_errors_pass_and_leave_nothing(old):
    with pytest.raises(KeyError), replacing(old):
        raise KeyError
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]


def test_places_that_cannot_be_written(old):
    with pytest.raises(Refusal, match="no folder"), replacing(old.parent / "absent" / "a.txt"):
        pass
    with pytest.raises(Refusal, match="is a folder"), replacing(old.parent):
        pass


def test_a_sudden_death_leaves_the_old_file(old):
    code = (
        "import os, sys, pathlib; from engine.data.atomic import replacing\n"
        "with replacing(pathlib.Path(sys.argv[1])) as draft: draft.write_text('ne'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", code, old], cwd=Path(__file__).parents[3]).returncode == 9
    assert old.read_text() == "old" and len([*old.parent.iterdir()]) == 2
    with replacing(old) as draft:
        draft.write_text("new")
    assert [*old.parent.iterdir()] == [old]


def test_other_files_drafts_are_removed_only_when_old(old):
    (own := old.with_name(".work-20240101.txt")).touch()
    os.utime(own, (0, 0))
    with replacing(old.with_name("other.txt")) as other:
        with replacing(old):
            assert other.exists()
        os.utime(other, (0, 0))
        with replacing(old):
            assert not other.exists() and own.exists()
        other.touch()
