import os
import subprocess
import sys
from pathlib import Path


def run(code, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("TF_", "XLA_"))}
    return subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=inherited | environment,
        capture_output=True,
        text=True,
    )


def test_tensorflow_is_silent_and_xla_compiles_once_for_many_problems(tmp_path):
    done = run(
        "import sys\n"
        "from engine.training.trainer import train\n"
        "from tests.problems import drawn\n"
        "for size in (2, 7, 40):\n"
        "    train(drawn('huber', 30 * size, batch_size=size, epochs=size, validation=1 / size))\n"
        "print('keras' in sys.modules, file=sys.stderr)",
        XLA_FLAGS=f"--xla_dump_to={tmp_path}",
    )
    assert (done.stdout, done.stderr) == ("", "False\n")
    assert len(list(tmp_path.glob("*before_optimizations.txt"))) == 2  # the trial of XLA, and the loop


def test_a_failed_import_is_refused_with_its_cause(tmp_path):
    (tmp_path / "tensorflow.py").write_text("raise ImportError('a library is missing')")
    done = run("from engine.training.runtime import load; load()", PYTHONPATH=str(tmp_path))
    assert done.stderr.endswith("Refusal: TensorFlow could not be loaded: a library is missing\n")
