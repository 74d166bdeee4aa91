"""The long lists of a saved file. Each is cut into blocks, so that no call holds up other threads."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated, Any

import msgspec
import numpy as np

from engine.model.dataset import Column, Dataset, Floats, Indices, invalid_cells, invalid_codes
from engine.model.times import TimeScale

_BLOCK = 20_000
_GREATEST_KEY = 2**62
_LINE = b"\n\t["  # starts a block that has a line to itself
_INFINITE = {"Infinity": math.inf, "-Infinity": -math.inf}  # JSON has no number for them
_Blocks = list[msgspec.Raw]


class Damage(Exception):
    """Its text is the place in the file."""


class StoredColumn(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    values: _Blocks
    levels: _Blocks | None = None
    fault: str = ""  # version 1 has it, and it is worked out anew from the cells
    words: _Blocks = []
    time: TimeScale | None = None


class StoredTable(msgspec.Struct, forbid_unknown_fields=True):
    columns: list[int]
    keys: _Blocks | None = None  # None is 0, 1, 2, …
    next_key: Annotated[int, msgspec.Meta(ge=0, le=_GREATEST_KEY + 1)] = 0


def encode(value: Any) -> bytes:
    try:
        return msgspec.json.encode(value, enc_hook=_builtin)
    except UnicodeEncodeError:
        return encode(_encodable(value))


def _builtin(value: Any) -> Any:
    """msgspec takes neither NumPy's scalars nor a subclass of str, such as a translated name."""
    return str.__str__(value) if isinstance(value, str) else value.item()


def _encodable(value: Any) -> Any:
    """With “?” for each half of a surrogate pair, which a text box or a file name can hold."""
    if isinstance(value, dict):
        return {_encodable(key): _encodable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_encodable, value)]
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def column_text(column: Column) -> Iterator[bytes]:
    yield b'{"name": ' + encode(column.name)
    if column.time:
        yield b', "time": ' + encode(column.time)
    if column.levels is not None:
        yield from _blocks_text("levels", map(list, _cut(column.levels)))
    if column.invalid_texts:
        yield from _blocks_text("words", map(list, _cut(column.invalid_texts)))
    yield from _blocks_text("values", (_cells(column, values) for values in _cut(column.values)))
    yield b"}"


def table_text(columns: Sequence[int], data: Dataset) -> Iterator[bytes]:
    keys = data.keys
    yield b'{"columns": ' + encode(columns) + b', "next_key": ' + encode(data.next_key)
    if len(keys) and (keys[0], keys[-1]) != (0, len(keys) - 1):
        yield from _blocks_text("keys", (block.tolist() for block in _cut(keys)))
    yield b"}"


def _cut(items: Any) -> Iterator[Any]:
    return (items[start : start + _BLOCK] for start in range(0, len(items), _BLOCK))


def _blocks_text(name: str, blocks: Iterator[list[Any]]) -> Iterator[bytes]:
    yield f', "{name}": ['.encode()
    for place, block in enumerate(blocks):
        yield b"," * bool(place) + _LINE[:-1] + encode(block)
    yield b"\n    ]"


def _cells(column: Column, values: Floats) -> list[Any]:
    finite = np.isfinite(values)
    cells = (values if column.levels is None else np.where(finite, values, 0).astype(int)).tolist()
    odd = np.flatnonzero(~finite)
    places = invalid_codes(values[odd]).tolist() if column.invalid_texts else [-1] * len(odd)
    for row, value, place in zip(odd.tolist(), values[odd].tolist(), places, strict=True):
        if math.isinf(value):
            cells[row] = "Infinity" if value > 0 else "-Infinity"
        else:
            cells[row] = column.invalid_texts[place] if place >= 0 else None
    return cells


class BlockStore:
    """Lifts out the blocks that have their own lines, leaving a short `outline` with a number for each.

    A file that some tool has laid out anew has none, and is simply decoded in one piece.
    """

    def __init__(self, content: bytes) -> None:
        self._lifted: dict[bytes, memoryview] = {}
        view, pieces, done, end = memoryview(content), [], 0, 0
        while (start := content.find(_LINE, end)) >= 0 and (end := content.find(b"\n", start + 1)) >= 0:
            stop = content.rfind(b"]", start, end) + 1
            if stop - start > _BLOCK and content[stop:end].strip() in (b"", b","):
                mark = b"%d" % len(self._lifted)
                self._lifted[mark] = view[start:stop]
                pieces += [content[done:start], mark]
                done = stop
        self.outline = b"".join([*pieces, content[done:]])

    def column(self, stored: StoredColumn, where: str) -> Column:
        levels = None if stored.levels is None else self._texts(stored.levels, f"{where}.levels")
        words = self._texts(stored.words, f"{where}.words")
        spelled = _INFINITE | dict(zip(words, invalid_cells(np.arange(len(words))).tolist(), strict=True))
        parts = [np.empty(0)]
        where += ".values"
        for cells in self._decoded(stored.values, list[float | str | None], where):
            if str in set(map(type, cells)):
                if not all(cell in spelled for cell in cells if isinstance(cell, str)):
                    raise Damage(where)
                cells = [spelled[cell] if isinstance(cell, str) else cell for cell in cells]
            parts.append(np.array(cells, float))
            known = parts[-1][~np.isnan(parts[-1])] if levels is not None else parts[0]
            if ((known < 0) | (known >= len(levels or ())) | (known != np.floor(known))).any():
                raise Damage(where)
        time = stored.time if levels is None else None
        return Column(stored.name, np.concatenate(parts), levels, invalid_texts=words, time=time)

    def keys(self, stored: StoredTable, length: int, where: str) -> Indices:
        if stored.keys is None:
            return np.arange(length)
        try:
            parts = [np.array(block, np.int64) for block in self._decoded(stored.keys, list[int], where)]
        except OverflowError:
            raise Damage(where) from None
        keys = np.concatenate([np.empty(0, np.int64), *parts])
        if len(keys) != length or (keys[1:] <= keys[:-1]).any() or (keys > _GREATEST_KEY).any():
            raise Damage(where)
        return keys

    def _texts(self, blocks: _Blocks, where: str) -> tuple[str, ...]:
        return tuple(chain.from_iterable(self._decoded(blocks, list[str], where)))

    def _decoded(self, blocks: _Blocks, kind: Any, where: str) -> Iterator[list[Any]]:
        for block in blocks:
            try:
                yield msgspec.json.decode(self._lifted.pop(bytes(block), block), type=kind)
            except (msgspec.DecodeError, UnicodeDecodeError):
                raise Damage(where) from None
