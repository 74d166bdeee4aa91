import os
import subprocess
import sys
from pathlib import Path

from engine.training import runtime


def run(code, **environment):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("TF_", "XLA_"))}
    return subprocess.run(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[3],
        env=inherited | environment,
        capture_output=True,
        text=True,
    )


def test_whatever_the_user_s_flags_xla_is_silent_and_compiles_once_for_many_problems(tmp_path):
    done = run(
        "import sys\n"
        "from engine.training import runtime\n"
        f"runtime.XLA_FLAGS += ' --xla_dump_to={tmp_path.as_posix()}'\n"
        "from engine.training.trainer import train\n"
        "from tests.problems import drawn\n"
        "for size in (2, 7, 40):\n"
        "    train(drawn('huber', 30 * size, batch_size=size, epochs=size, validation=1 / size))\n"
        "print('keras' in sys.modules, file=sys.stderr)",
        # Each of these would end the process.
        XLA_FLAGS="--xla_stale_flag=1 --xla_backend_extra_options=-stale-llvm-option",
        TF_XLA_FLAGS="--tf_xla_stale_flag",
    )
    assert (done.stdout, done.stderr) == ("", "False\n")
    assert len(list(tmp_path.glob("*before_optimizations.txt"))) == 2  # the trial of XLA, and the loop


def test_another_tensorflow_is_not_given_flags_that_it_may_lack():
    done = run(
        "from engine.training import runtime\n"
        "runtime.TUNED_FOR, runtime.XLA_FLAGS = '2.1.', '--xla_backend_extra_options=-stale-llvm-option'\n"
        "print(runtime.xla_works())"
    )
    assert (done.returncode, done.stdout) == (0, "True\n")


def test_the_flags_are_tuned_for_the_tensorflow_that_is_installed():
    assert runtime.load().__version__.startswith(runtime.TUNED_FOR)


def test_a_failed_import_is_refused_with_its_cause(tmp_path):
    (tmp_path / "tensorflow.py").write_text("raise ImportError('a library is missing')")
    done = run("from engine.training.runtime import load; load()", PYTHONPATH=str(tmp_path))
    assert done.stderr.endswith("Refusal: TensorFlow could not be loaded: a library is missing\n")
