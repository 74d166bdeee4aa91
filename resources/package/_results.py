"""What `train` and `show` give back. pandas is imported only once there is a table to make."""

import html
import warnings
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from ._child import Message, Refusal, Window, worker

if TYPE_CHECKING:
    import pandas as pd

# A notebook would typeset whatever lies between dollar signs in names.
_NO_MATH = '<div class="tex2jax_ignore mathjax_ignore">{}</div>'


class Summary:
    """The exact optimum's estimates and tests, beside the trained weights. It prints as tables."""

    def __init__(self, reply: Message) -> None:
        import pandas as pd

        self._text, self._html = reply["text"], reply["html"]
        (terms, coefficients), (subjects, tests) = reply["coefficients"], reply["tests"]
        self.coefficients: pd.DataFrame = pd.DataFrame(coefficients, index=terms, dtype=float)
        self.statistics: pd.Series = pd.Series(reply["statistics"], dtype=float)
        self.tests: pd.DataFrame = pd.DataFrame(tests, index=subjects)

    def __repr__(self) -> str:
        return self._text

    def _repr_html_(self) -> str:
        return _NO_MATH.format(self._html)


class Fit:
    """A run at its end. It keeps its own copy of the data."""

    def __init__(self, reply: Message, experiment: object) -> None:
        self._reply, self._experiment = reply, experiment
        self.formula: str = reply["formula"]
        self.status: str = reply["status"]
        self.terms: list[str] = [*reply["terms"]]
        self.classes: list[str] = [*reply["classes"]]
        self.notes: list[str] = reply["notes"]
        if self.status == "diverged":
            warnings.warn(" ".join(self.notes), RuntimeWarning, stacklevel=3)

    @cached_property
    def weights(self) -> "pd.Series | pd.DataFrame":
        """The trained weights in the data's units, by term; with three or more classes, a column for each."""
        return self._by_class(self._reply["data_weights"], self._reply["terms"], "weight")

    @cached_property
    def history(self) -> "pd.DataFrame":
        """The loss, the score and the weights, by epoch."""
        from ._tables import unpacked_table

        return unpacked_table(self._reply["history"]).astype({"epoch": int}).set_index("epoch")

    @cached_property
    def summary(self) -> Summary:
        return Summary(self._ask("summary"))

    def predict(self, new: Any) -> "pd.Series | pd.DataFrame":
        """The response, the positive class's probability, or every class's, for each new row.

        A row that cannot be predicted gets NaN. Raises `Refusal`.
        """
        from ._tables import as_new_rows, packed_table

        frame = as_new_rows(new, self._reply["features"])
        reply = self._ask("predict", table=packed_table(frame))
        if reply["reasons"]:
            warnings.warn(f"Some rows are not predicted: {'; '.join(reply['reasons'])}.", stacklevel=2)
        name = f"P({self.classes[-1]})" if self.classes else self._reply["response"]
        return self._by_class(reply["values"], frame.index, name)

    def __repr__(self) -> str:
        return "\n".join([self.formula, *self.notes, "", self.weights.to_string()])

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>{html.escape(note)}</p>" for note in self.notes)
        return self.summary._repr_html_() + _NO_MATH.format(notes)

    def _ask(self, action: str, **values: Any) -> Message:
        return worker().ask(action, self._experiment, weights=self._reply["weights"], **values)

    def _by_class(self, content: bytes, index: Any, name: str) -> "pd.Series | pd.DataFrame":
        import numpy as np
        import pandas as pd

        values = np.frombuffer(content)
        if len(self.classes) > 2:
            return pd.DataFrame(values.reshape(-1, len(self.classes)), index, self.classes, copy=True)
        return pd.Series(values, index, name=name, copy=True)


class Result(NamedTuple):
    points: "pd.DataFrame"
    fit: Fit | None  # None if the points cannot be fitted, as when there are none


class WindowHandle:
    """A window that `show` has opened."""

    def __init__(self, window: Window, given: "pd.DataFrame | None", is_drawn: bool) -> None:
        self._window, self._given, self._is_drawn = window, given, is_drawn

    def result(self) -> Result:
        """Wait for the window to close, and give its points and their fit."""
        from ._tables import packed_table, restored, unpacked_table

        window = self._window
        worker().ask("warm_up")
        window.wait(lambda: False)
        last = window.latest
        if not last["is_last"]:
            message = "The window was killed. These are its points as of the last edit."
            warnings.warn(message + window.log_tail, RuntimeWarning, stacklevel=2)
        given = self._given if last["is_own"] else None
        left = worker().ask("points", left=last["left"], table=None if given is None else packed_table(given))
        points = unpacked_table(left["columns"]) if given is None else restored(given, left)
        if self._is_drawn and last["is_own"]:  # a clicked point has coordinates for the other canvases too
            points = points.loc[:, points.columns.isin(left["used"])]
        try:
            return Result(points, Fit(worker().ask("train_again", last["left"]), last["left"]))
        except Refusal as refusal:
            warnings.warn(f"There is no fit. {refusal}", stacklevel=2)
            return Result(points, None)

    def __repr__(self) -> str:
        return f"<Fitscope window, {'closed' if self._window.ended else 'open'}>"
