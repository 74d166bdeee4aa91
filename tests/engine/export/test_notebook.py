"""The exported notebook, run, against the engine."""

import json
import runpy

import matplotlib
import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

from engine.training.trainer import train
from tests.engine.export.test_code import HOSTILE, RUNS, export, formula, mixed, weights
from tests.problems import drawn

pytestmark = [pytest.mark.usefixtures("keras_precision"), pytest.mark.filterwarnings("ignore::UserWarning")]


def run(path):
    """The notebook's `weights`, its code and its prose."""
    matplotlib.use("agg")
    notebook = nbformat.read(path, 4)
    nbformat.validate(notebook)
    code, prose = (
        "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)
        for kind in ("code", "markdown")
    )
    path.with_suffix(".py").write_text(code, "utf-8")  # tf.function reads its source, as it can in Jupyter
    names = runpy.run_path(str(path.with_suffix(".py")))
    names["plt"].close("all")
    return names["weights"], code, prose


@pytest.mark.parametrize("name", ["raw, momentum", "through the origin", "softmax, adam"])
def test_fit_ends_at_the_weights_of_a_full_batch_run(name, tmp_path):
    frame = train(RUNS[name](), 6)
    found, code, prose = run(export(tmp_path / "run.ipynb", frame))
    np.testing.assert_allclose(found, weights(frame), rtol=1e-6)
    assert "no equal" not in prose and "GradientTape" not in code


def test_derived_terms_row_weights_and_filling_reach_fit(tmp_path):
    problem = formula(
        "sqrt(y/n) ~ G:sqrt(A) + log(b)", weights="n", impute="mean", learning_rate=0.05, test=0.2
    )
    frame = train(problem, 6)
    found, code, _ = run(export(tmp_path / "run.ipynb", frame))
    np.testing.assert_allclose(found, weights(frame), rtol=1e-9)
    assert "GradientTape" not in code


def test_a_long_run_is_fitted_many_epochs_at_a_time(tmp_path):
    frame = train(drawn("huber", 40, epochs=1013, learning_rate=1e-3))
    np.testing.assert_allclose(run(export(tmp_path / "run.ipynb", frame))[0], weights(frame), rtol=1e-9)


def test_what_keras_lacks_is_named_and_then_done_by_a_loop(tmp_path):
    frame = train(drawn("cross-entropy", 40, optimizer="newton", l1=0.02), 3)
    found, code, prose = run(export(tmp_path / "run.ipynb", frame))
    np.testing.assert_allclose(found, weights(frame), rtol=1e-9)
    assert "no equal of: Newton's method, an L1 step" in prose and "model.fit(" in code


def test_it_runs_in_jupyter_with_plots_and_names_as_text(tmp_path):
    frame = train(mixed(degree=2, validation=0.2, l2=0.1, learning_rate=0.02), 5)
    notebook = nbformat.read(export(tmp_path / "run.ipynb", frame), 4)
    assert not any("exit(7)" in cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    notebook.cells.append(nbformat.v4.new_code_cell("import json; print(json.dumps([weights, columns]))"))
    NotebookClient(notebook).execute()
    found, columns = json.loads(notebook.cells[-1].outputs[0].text)
    np.testing.assert_allclose(found, weights(frame), rtol=1e-6)
    assert columns[:3] == [*HOSTILE]
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/png" in output.get("data", {}) for output in outputs) == 2
