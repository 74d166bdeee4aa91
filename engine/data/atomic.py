"""Writing a file all or nothing: a full disk, an error or a kill leaves the old one whole."""

import errno
import os
import secrets
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.text.i18n import Refusal, tr

_TEMPORARY = ".fitscope-draft-"
_ABANDONED_SECONDS = 3600


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """The block gets an empty file to write, with the same suffix. It takes `path`'s place at the end.

    Any `OSError` in the block becomes a `Refusal`.
    """
    target = Path(os.path.realpath(path))  # a link stays a link
    prefix = f"{_TEMPORARY}{zlib.crc32(os.fsencode(target.name)):08x}-"
    temporary = target.parent / f"{prefix}{secrets.token_hex(4)}{path.suffix[:20]}"
    try:
        existed = target.exists()
        if existed and not target.is_file():
            raise Refusal(
                tr("“{name}” cannot be written: it is a folder or a device.", name=path.name or path)
            )
        if existed and not os.access(target, os.W_OK):  # renaming over it would succeed
            raise Refusal(tr("“{name}” is read-only. Save under another name.", name=path.name))
        temporary.touch(0o600 if existed else 0o666, exist_ok=False)
        try:
            _remove_abandoned(temporary, prefix)
            yield temporary
            with temporary.open("rb+") as file:
                os.fsync(file.fileno())
            if existed:
                with suppress(OSError):  # some drives have no permissions to keep
                    shutil.copymode(target, temporary)
            temporary.replace(target)
        finally:
            temporary.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal(_cause(error, path)) from error


def _remove_abandoned(temporary: Path, prefix: str) -> None:
    """Killed writes leave temporary files. Those of this file go, and old ones of any in the folder."""
    now = temporary.stat().st_mtime  # by the drive's clock, which on a network is not ours
    for other in temporary.parent.glob(f"{_TEMPORARY}*"):
        with suppress(OSError):
            old = now - other.stat().st_mtime > _ABANDONED_SECONDS
            if other != temporary and (old or other.name.startswith(prefix)):
                other.unlink()


def _cause(error: OSError, path: Path) -> str:
    name, folder = path.name, path.absolute().parent
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("“{name}” was not written: the disk is full.", name=name)
    if error.errno in (errno.ENOENT, errno.ENOTDIR) and not folder.is_dir():
        return tr("“{name}” was not written: there is no folder “{folder}”.", name=name, folder=folder)
    if error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        return tr(
            "“{name}” was not written: the folder “{folder}” is read-only, or the file is in use.",
            name=name,
            folder=folder,
        )
    return tr("“{name}” was not written: {cause}.", name=name, cause=error.strerror or error)
