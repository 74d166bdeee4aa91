"""DataFrames to and from the engine's columns of floats: numbers, category codes, days or seconds."""

import numbers
import os
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
import pandas as pd

from ._child import Message, Refusal

_EPOCH, _DAY, _SECOND = pd.Timestamp(0, unit="s"), pd.Timedelta(days=1), pd.Timedelta(seconds=1)
_NUMBERS = {"integer", "floating", "mixed-integer-float", "decimal", "empty"}


def plain_value(name: str, value: Any) -> Any:
    """A setting in Python's own types, which are all that a message holds."""
    if isinstance(value, np.generic | np.ndarray | pd.Series | pd.Index):
        value = value.tolist()
    if isinstance(value, list | tuple):
        return [plain_value(name, each) for each in value]
    if isinstance(value, str | os.PathLike):
        return str.__str__(os.fsdecode(value))
    if value is None or type(value) in (bool, int, float):
        return _text(value) if name == "positive" and value is not None else value
    raise Refusal(f"{name} cannot be a {type(value).__name__}.")


def as_frame(data: Any) -> pd.DataFrame:
    """A table that later changes to `data` do not reach. Arrays' columns are named x, or x1, x2, …, and y."""
    if not isinstance(data, tuple):
        frame = _frame(data)
        return frame if _has_names(data) else frame.set_axis([*_x_names(frame.shape[1] - 1), "y"], axis=1)
    if len(data) != 2:
        raise Refusal("A tuple must be a pair of arrays, (X, y).")
    x, y = map(_frame, data)
    if y.shape != (len(x), 1):
        raise Refusal(f"y must have one value for each of X's {len(x):,} rows.")
    if all(isinstance(each, pd.Series | pd.DataFrame) for each in data) and not x.index.equals(y.index):
        raise Refusal("X and y have different indexes, so their rows may not match.")
    x = x if _has_names(data[0]) else x.set_axis(_x_names(x.shape[1]), axis=1)
    y = y if _has_names(data[1]) else y.set_axis(["y"], axis=1)
    return pd.concat([x, y.set_axis(x.index)], axis=1)


def as_new_rows(new: Any, features: list[str]) -> pd.DataFrame:
    """The rows to predict. An array has the model's features in the order of the data's columns."""
    is_one_row = isinstance(new, Mapping) and all(map(pd.api.types.is_scalar, new.values()))
    frame = _frame({name: [value] for name, value in new.items()} if is_one_row else new)
    if _has_names(new):
        return frame
    if frame.shape[1] != len(features):
        raise Refusal(f"The array must have a column for each of: {', '.join(features)}.")
    return frame.set_axis(features, axis=1)


def _frame(data: Any) -> pd.DataFrame:
    if not isinstance(data, pd.DataFrame | pd.Series | Mapping | np.ndarray | list | tuple | range):
        raise Refusal(
            f"The data must be a DataFrame, a dict of columns or arrays, not {type(data).__name__}."
        )
    try:
        frame = pd.DataFrame(data)
    except (ValueError, TypeError) as error:
        raise Refusal(f"The data is not a table: {error}") from None
    if not frame.shape[1]:
        raise Refusal("The data has no columns.")
    return frame


def _has_names(data: Any) -> bool:
    if isinstance(data, pd.Series):
        return data.name is not None
    if isinstance(data, np.ndarray):
        return bool(data.dtype.names)
    return isinstance(data[0] if isinstance(data, list) else data, pd.DataFrame | Mapping)


def _x_names(count: int) -> list[str]:
    return ["x"] if count == 1 else [f"x{place + 1}" for place in range(count)]


def packed_table(frame: pd.DataFrame) -> list[Message]:
    return [{"name": _encodable(str(name)), **_packed(column)} for name, column in frame.items()]


def _packed(column: pd.Series) -> Message:
    kind, levels, time = pd.api.types.infer_dtype(column), None, None
    if kind == "complex":
        raise Refusal(f"“{column.name}” holds complex numbers.")
    try:
        if kind in _NUMBERS:
            values = column.to_numpy(float, na_value=np.nan)
        elif kind in ("datetime64", "datetime", "date"):
            moments = pd.to_datetime(column, utc=True).dt.tz_localize(None)
            first = moments.min().floor("D") if moments.notna().any() else _EPOCH
            values, time = (moments - first) / _DAY, ("date", (first - _EPOCH) / _DAY)
        elif kind in ("timedelta64", "timedelta"):
            values, time = pd.to_timedelta(column) / _SECOND, ("duration", 0.0)
        else:
            codes, found = _categories(column)
            values, levels = np.where(codes < 0, np.nan, codes), tuple(found)
    except (ValueError, OverflowError) as error:
        raise Refusal(f"“{column.name}” cannot be read: {error}") from None
    return {"values": np.asarray(values, float).tobytes(), "levels": levels, "time": time}


def _categories(column: pd.Series) -> tuple[np.ndarray, dict[str, Any]]:
    """Each row's code, or −1; and in the codes' order, each level's text with its value."""
    if isinstance(column.dtype, pd.CategoricalDtype):
        codes, values = column.cat.codes.to_numpy(), column.cat.categories
    elif pd.api.types.infer_dtype(column) == "boolean":
        codes, values = column.astype("Int8").to_numpy(int, na_value=-1), [False, True]
    else:
        try:
            codes, values = pd.factorize(column, sort=True)
        except TypeError:  # lists, or values that have no order
            codes, values = pd.factorize(column.map(str, na_action="ignore"), sort=True)
    texts = [*map(_text, values)]
    levels = dict(zip(texts, values, strict=True))
    places = {text: place for place, text in enumerate(levels)}
    return np.array([*map(places.__getitem__, texts), -1])[codes], levels


def _text(value: Any) -> str:
    """A number is spelled as the engine spells it, so that the level 2.0 matches the number 2."""
    is_float = isinstance(value, numbers.Real) and not isinstance(value, numbers.Integral)
    return repr(float(value)).removesuffix(".0") if is_float else _encodable(str(value))


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()


def unpacked_table(columns: list[Message]) -> pd.DataFrame:
    return pd.concat([*map(_unpacked, columns)], axis=1)


def _unpacked(packed: Message) -> pd.Series:
    values = pd.Series(np.frombuffer(packed["values"]), name=packed["name"], copy=True)
    if packed["levels"] is not None:
        codes = values.fillna(-1).astype(int)
        return pd.Series(pd.Categorical.from_codes(codes, packed["levels"]), name=packed["name"])
    if not packed["time"]:
        return values
    kind, origin = packed["time"]
    milliseconds = ((values + origin) * 86_400 if kind == "date" else values) * 1000
    return milliseconds.round().astype("datetime64[ms]" if kind == "date" else "timedelta64[ms]")


def restored(given: pd.DataFrame, left: Message) -> pd.DataFrame:
    """The window's rows, with the names, the types and the index of the table that it was given."""
    keys, count = np.frombuffer(left["keys"], np.int64), given.shape[1]
    own, added = left["columns"][:count], left["columns"][count:]
    columns = [_restored(given.iloc[:, place], packed, keys) for place, packed in enumerate(own)]
    frame = pd.concat([*columns, *map(_unpacked, added)], axis=1)
    names = [each["name"] if each["renamed"] else name for name, each in zip(given.columns, own, strict=True)]
    names += [each["name"] for each in added]
    frame.columns = given.columns if names == [*given.columns] else pd.Index(names, tupleize_cols=False)
    return frame.set_axis(_index(given.index, keys))


def _restored(original: pd.Series, packed: Message, keys: np.ndarray) -> pd.Series:
    """A cell that was not edited is the original's, to the last digit. The type widens only if it must."""
    unchanged, original = np.frombuffer(packed["unchanged"], bool), original.reset_index(drop=True)
    kept = original.take(keys[unchanged]).set_axis(np.flatnonzero(unchanged))
    edited = _unpacked(packed)[~unchanged]
    if edited.empty:
        return kept
    if packed["levels"] is not None:
        levels = _categories(original)[1]
        edited = edited.astype(object).map(lambda text: levels.get(text, text), na_action="ignore")
        if isinstance(original.dtype, pd.CategoricalDtype):
            kept = kept.cat.add_categories([each for each in packed["levels"] if each not in levels])
    elif isinstance(original.dtype, pd.DatetimeTZDtype):
        edited = edited.dt.tz_localize("UTC").dt.tz_convert(original.dt.tz)
    with suppress(ValueError, TypeError, OverflowError), np.errstate(all="ignore"):
        cast = edited.astype(kept.dtype)
        known = edited.notna()
        if cast.notna().equals(known) and (cast[known].astype(object) == edited[known].astype(object)).all():
            edited = cast
    return pd.concat([kept, edited]).sort_index()


def _index(index: pd.Index, keys: np.ndarray) -> pd.Index:
    """New rows continue an index of whole numbers, and have missing labels in any other."""
    kept, added = index.take(keys[keys < len(index)]), np.count_nonzero(keys >= len(index))
    if not added:
        return kept
    if pd.api.types.is_integer_dtype(index):
        return kept.append(pd.Index(index.max() + 1 + np.arange(added), name=index.name))
    if isinstance(index, pd.MultiIndex):
        return kept.append(pd.MultiIndex.from_tuples([(None,) * index.nlevels] * added, names=index.names))
    return index.take(np.where(keys < len(index), keys, -1), fill_value=np.nan)
