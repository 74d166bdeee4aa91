"""Reading a whole file, where any failure is a `Refusal` that names the cause."""

from pathlib import Path

from engine.text.i18n import Refusal, tr

SAVED_SUFFIX = ".fitscope"  # not in `saved`, which is slow to import
LESSON_SUFFIX = ".fitlesson"
LESSON_SUFFIXES = LESSON_SUFFIX, ".toml"
Stamp = tuple[int, int]  # a file's time of change and its size


def stamp_of(path: Path) -> Stamp | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        if path.is_dir():
            raise Refusal(tr("“{name}” is a folder, not a file.", name=path.name or path))
        if path.stat().st_size <= limit:
            with path.open("rb") as file:
                content = file.read() if path.is_file() else file.read(limit + 1)  # a pipe has no size
            if len(content) <= limit:
                return content
    except FileNotFoundError:
        raise Refusal(tr("There is no file “{path}”.", path=path)) from None
    except OSError as error:
        raise Refusal(tr("“{name}” cannot be read: {cause}.", name=path.name, cause=error.strerror)) from None
    raise Refusal(tr("“{name}” is larger than {limit} MB.", name=path.name, limit=f"{limit // 2**20:,}"))
