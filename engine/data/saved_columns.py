"""Converts columns and row keys to and from the lists of a saved file."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Annotated, Any

import msgspec
import numpy as np

from engine.model.dataset import Column, Dataset, Floats, Indices, invalid_cells, invalid_codes
from engine.model.times import TimeScale

# A long list is stored in blocks. Each is converted in a call of its own, between which other threads run.
_BLOCK = 20_000
_Blocks = list[msgspec.Raw]
_GREATEST_KEY = 2**62
_INFINITE = {"Infinity": math.inf, "-Infinity": -math.inf}  # JSON has no number for them


class DamagedFile(Exception):
    """The exception's text is the place in the file."""


class StoredColumn(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    values: _Blocks
    levels: _Blocks | None = None
    fault: str = ""  # version 1 has it, and it is worked out anew from the cells
    words: _Blocks = []  # the column's `invalid_texts`
    time: TimeScale | None = None
    missing: tuple[str, ...] = ()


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
    """The value with “?” for each half of a surrogate pair, which a text box or a file name can hold."""
    if isinstance(value, dict):
        return {_encodable(key): _encodable(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [*map(_encodable, value)]
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def column_fields(column: Column) -> dict[str, Any]:
    fields: dict[str, Any] = {"name": column.name}
    if column.time:
        fields["time"] = column.time
    if column.missing_codes:
        fields["missing"] = column.missing_codes
    if column.levels is not None:
        fields["levels"] = _encoded(_blocks(column.levels))
    if column.invalid_texts:
        fields["words"] = _encoded(_blocks(column.invalid_texts))
    return fields | {"values": _encoded(_cells(column, values) for values in _blocks(column.values))}


def table_fields(columns: Sequence[int], data: Dataset) -> dict[str, Any]:
    fields: dict[str, Any] = {"columns": columns, "next_key": data.next_key}
    if not np.array_equal(data.keys, np.arange(len(data))):
        fields["keys"] = _encoded(block.tolist() for block in _blocks(data.keys))
    return fields


def read_column(stored: StoredColumn, where: str) -> Column:
    levels = None if stored.levels is None else _texts(stored.levels, f"{where}.levels")
    invalid = _texts(stored.words, f"{where}.words")
    special = _INFINITE | dict(zip(invalid, invalid_cells(np.arange(len(invalid))).tolist(), strict=True))
    parts = [np.empty(0)]
    where += ".values"
    for cells in _decoded(stored.values, list[float | str | None], where):
        try:
            parts.append(np.array([special[cell] if type(cell) is str else cell for cell in cells], float))
        except KeyError:
            raise DamagedFile(where) from None
    values = np.concatenate(parts)
    if levels is None:
        return Column(
            stored.name, values, invalid_texts=invalid, time=stored.time, missing_codes=stored.missing
        )
    codes = values[~np.isnan(values)]
    if ((codes < 0) | (codes >= len(levels)) | (codes != np.floor(codes))).any():
        raise DamagedFile(where)
    return Column(stored.name, values, levels, invalid_texts=invalid, missing_codes=stored.missing)


def read_keys(stored: StoredTable, length: int, where: str) -> Indices:
    if stored.keys is None:
        return np.arange(length)
    kind = list[Annotated[int, msgspec.Meta(ge=-_GREATEST_KEY, le=_GREATEST_KEY)]]
    keys = np.fromiter(chain.from_iterable(_decoded(stored.keys, kind, where)), np.int64)
    if len(keys) != length or (keys[1:] <= keys[:-1]).any():
        raise DamagedFile(where)
    return keys


def _cells(column: Column, values: Floats) -> list[Any]:
    finite = np.isfinite(values)
    cells = (values if column.levels is None else np.where(finite, values, 0).astype(int)).tolist()
    rows = np.flatnonzero(~finite)
    codes = invalid_codes(values[rows]).tolist() if column.invalid_texts else [-1] * len(rows)
    for row, value, code in zip(rows.tolist(), values[rows].tolist(), codes, strict=True):
        if math.isinf(value):
            cells[row] = "Infinity" if value > 0 else "-Infinity"
        else:
            cells[row] = column.invalid_texts[code] if code >= 0 else None
    return cells


def _blocks(items: Any) -> Iterator[Any]:
    return (items[start : start + _BLOCK] for start in range(0, len(items), _BLOCK))


def _encoded(blocks: Iterator[Any]) -> _Blocks:
    return [msgspec.Raw(encode(block)) for block in blocks]


def _decoded(blocks: _Blocks, kind: Any, where: str) -> Iterator[list[Any]]:
    try:
        yield from (msgspec.json.decode(block, type=kind) for block in blocks)
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise DamagedFile(where) from None


def _texts(blocks: _Blocks, where: str) -> tuple[str, ...]:
    return tuple(chain.from_iterable(_decoded(blocks, list[str], where)))
