import io
import json
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from engine.cli import terminal
from engine.cli.options import parse
from engine.cli.train import train_command
from engine.data import saved
from engine.model.experiment import Pin
from engine.model.settings import SPECS, Settings, Start
from engine.training.trainer import Trainer
from gui.startup.headless import Pictures

ROOT = Path(__file__).parents[3]
AWKWARD = ROOT / "tests/data/awkward"
GROUPS = (
    "tutorials", "optimizers", "courses", "files", "nist", "awkward", "released", "defaults", "sheets",
    "formulas", "sweeps",
)  # fmt: skip
CASES = ROOT.parent / "shared/reference/cases.json"
YEARS = AWKWARD / "years.csv"


@pytest.fixture
def run(capsys):
    def run(file, options=""):
        return train_command([str(file), *shlex.split(options)], Pictures()), *capsys.readouterr()

    return run


@pytest.fixture
def report(run):
    def report(file, options=""):
        status, out, err = run(file, f"{options} --json")
        assert err == ""
        fields = json.loads(out, parse_constant=pytest.fail)
        assert status == (fields["status"] == "diverged")
        return fields

    return report


@pytest.fixture
def table(tmp_path):
    random = np.random.default_rng(0)
    x = random.normal(size=(40, 2))
    rows = [f"{a},{b},{a - b + random.normal()},{'abc'[random.integers(3)]}" for a, b in x]
    (tmp_path / "table.csv").write_text("\n".join(["a,b,y,kind", *rows, "1,2,,a"]))
    return tmp_path / "table.csv"


@pytest.mark.skipif(not CASES.exists(), reason="The reference cases are not beside the project.")
def test_reference_cases(run, report):
    for case in json.loads(CASES.read_text("utf-8")):
        if case["group"] not in GROUPS:
            continue
        file, expected = CASES.parent / case["file"], case["expect"]
        if word := expected.get("refusal") or case.get("or_refusal"):  # an ambiguous file may be refused
            status, _, err = run(file, case["args"])
            if "refusal" in expected or status == 2:
                assert (status, word in err.lower()) == (2, True), case["name"]
                continue
        fields = report(file, case["args"].replace("{here}", shlex.quote(str(CASES.parent))))
        for path, wanted in expected.items():
            got = fields
            for key in path.removeprefix("sorted ").split("."):
                got = got[key]
            if path.startswith("sorted "):
                got, wanted = sorted(got), sorted(wanted)
            if path in ("diagnoses", "terms"):
                assert set(wanted) <= set(got), case["name"]
            elif wanted is None or isinstance(wanted, str):
                assert got == wanted, (case["name"], path)
            else:
                rtol = 0 if path.startswith("rows.") else case["rtol"]
                assert np.array(got) == pytest.approx(np.array(wanted), rel=rtol, abs=0), (case["name"], path)


@pytest.mark.parametrize(
    ("name", "options", "code"),
    [
        ("far_point", "--no-standardize --learning-rate 0.01 --epochs 1000", "diverged"),
        ("years", "--start 1e200,1e200", "diverged"),
        ("separable", "", "separable"),
        ("twin_columns", "--start 0,0,0", "collinear"),
        ("two_points", "--model linear --degree 10", "too-few-points"),
    ],
)
def test_a_fix_is_named_as_options_that_work(run, report, name, options, code):
    file = AWKWARD / f"{name}.csv"
    [advice] = report(file, options)["advice"]
    assert advice["code"] == code
    assert all(part in run(file, options)[1] for part in (advice["text"], advice["fix"]))
    assert report(file, f"{options} {advice['fix']}")["diagnoses"] == []


def test_a_formula_and_its_options_are_saved_and_can_be_overridden(run, report, table, tmp_path):
    file = tmp_path / "run.fitscope"
    options = "--formula 'kind ~ log(a + 2)*y' --positive b --threshold 0.3 --impute median"
    first = report(table, f"{options} --save {shlex.quote(str(file))}")
    a, _, y, kind = pd.read_csv(table).query("a > -2").T.values
    x, y = np.log(a.astype(float) + 2), pd.Series(y, dtype=float)
    y = y.fillna(y.median()).to_numpy()
    fit = sm.Logit(kind == "b", np.c_[np.ones(len(x)), x, y, x * y]).fit(disp=0)
    assert first["exact"]["weights"] == pytest.approx(fit.params)
    assert first["metrics"]["confusion"] == fit.pred_table(0.3).tolist()
    assert any("“log(a + 2)” is undefined" in note for note in first["notes"])
    assert report(file) == first
    assert report(file, "--threshold 0.4")["metrics"]["confusion"] == fit.pred_table(0.4).tolist()
    other = report(file, "--formula 'kind ~ b'")
    assert (other["terms"], other["classes"]) == (["intercept", "b"], ["not b", "b"])
    status, _, err = run(file, "--formula 'kind ~ a + bb'")
    assert (status, "a + ▸bb◂" in err, "Did you mean b?" in err) == (2, True, True)


def test_a_dot_never_stands_for_the_weights_or_the_test_rows(report, table, tmp_path):
    file, second = tmp_path / "run.fitscope", shlex.quote(str(table))
    report(table, f"--formula 'y ~ a' --test-file {second} --save {shlex.quote(str(file))}")
    assert report(file, "--formula 'y ~ .'")["formula"] == "y ~ a + b + kind"
    table.write_text("x,n,y\n1,2,3\n2,1,5\n4,3,6\n5,2,9")
    assert report(table, "--formula 'y ~ .' --weights n")["formula"] == "y ~ x"


def test_old_models_without_an_intercept_keep_their_columns(report, table, tmp_path):
    file, options = tmp_path / "run.fitscope", "--target y --features a,kind --no-intercept"
    old = report(table, f"{options} --save {shlex.quote(str(file))}")
    assert old["terms"] == ["a", "kind[b]", "kind[c]"]
    content = json.loads(file.read_text("utf-8")) | {"version": 1}
    del content["experiment"]["roles"]["terms"]
    file.write_text(json.dumps(content))
    assert report(file)["weights"] == old["weights"]
    assert report(table, "--formula 'y ~ a + kind - 1'")["terms"] == ["a", "kind[a]", "kind[b]", "kind[c]"]


def test_awkward_data_invents_nothing(report):
    assert report(AWKWARD / "same_y.csv")["metrics"]["r2"] is None
    constant = report(AWKWARD / "same_x.csv")
    assert (constant["exact"], constant["diagnoses"]) == (None, ["constant-feature"])


def test_every_setting_is_an_option(run):
    assert all(f"--{name.replace('_', '-')}" in run("--help")[1] for name in SPECS)
    words = (
        "f --no-shuffle --half-life 7 --epochs 9 --epochs auto --start -.5,−2e3 --missing -200 --missing x"
    )
    request = parse(words.split())
    assert Settings(**request.settings) == Settings(shuffle=False, half_life=7, start=Start((-0.5, -2000)))
    assert request.reading.missing == ("-200", "x")


def test_a_start_is_in_data_units(report):
    assert report(YEARS, "--start -1,2 --epochs 0")["weights"] == pytest.approx([-1, 2])


def test_summary(run, report, table):
    options = "--target y --features a,b --test 0.25"
    status, out, err = run(table, options)
    lines = {line.split()[0]: line.replace("−", "-").split() for line in out.splitlines() if line}
    fields = report(table, options)
    assert (status, err) == (0, "")
    assert "1 of 41 rows is left out" in out
    assert lines["ŷ"][1] == "="
    assert lines["Rows"][1:] == ["30", "10"]
    wanted = fields["weights"][2], fields["exact"]["weights"][2], fields["exact"]["standard_errors"][2]
    assert [*map(float, lines["b"][1:4])] == pytest.approx(wanted, rel=1e-3)
    assert float(lines["R²"][2]) == pytest.approx(fields["test_metrics"]["r2"], rel=1e-3)


def test_softmax_has_weights_for_each_class_and_contrasts_in_its_table(run, report, table):
    fields = report(table, "--target kind --features a")
    weights = np.array(fields["exact"]["weights"])
    assert (fields["classes"], weights.shape) == (["a", "b", "c"], (3, 2))
    assert np.array(fields["weights"]) == pytest.approx(weights, abs=1e-4)
    contrasts = [row["estimate"] for row in fields["exact"]["coefficients"]]
    assert contrasts == pytest.approx((weights[1:] - weights[0]).ravel())
    assert "c: intercept" in run(table, "--target kind --features a")[1]


def test_reading_options_and_names_that_stay_text(run, report, tmp_path):
    file = tmp_path / "odd.txt"
    file.write_bytes('title\n"größe, m"|y\x1b[2J\n1,5|3\n2,5|5\n4,0|8\nnone|1\n'.encode("cp850"))
    options = "--encoding cp850 --separator '|' --decimal , --header-row 2 --missing none "
    options += shlex.join(["--features", '"größe, m"'])
    fields = report(file, options)
    assert (fields["terms"], fields["rows"]["dropped"]) == (["intercept", "größe, m"], 1)
    assert fields["exact"]["weights"] == pytest.approx([0, 2])
    assert "\x1b" not in run(file, options)[1]


def test_a_saved_file_gives_the_same_run_and_options_override_it(run, report, table, tmp_path):
    file, options = tmp_path / "run.fitscope", "--target y --features a,b --test 0.25 --seed 4 --start 1,2,3"
    first = report(table, f"{options} --epochs 5 --save {shlex.quote(str(file))}")
    assert report(file) == first
    assert saved.read(file).playhead == 5
    assert report(file, "--epochs auto") == report(table, options)
    assert report(file, "--features b")["terms"] == ["intercept", "b"]
    assert report(file, "--target kind")["model"] == "logistic"
    assert run(file, "--sheet 2")[0] == 2


def test_saving_again_keeps_pins_and_notes(run, tmp_path):
    file = tmp_path / "run.fitscope"
    save = f"--save {shlex.quote(str(file))}"
    run(YEARS, save)
    project = saved.read(file).project
    project = replace(project, notes="mine", pins=(Pin("first", project.experiment),))
    saved.write(file, saved.Saved(project))
    run(file, f"--seed 9 {save}")
    assert saved.read(file).project == replace(project, experiment=project.experiment.with_settings(seed=9))


@pytest.mark.parametrize(
    ("file", "options", "words"),
    [
        (YEARS, "--bogus", "--bogus"),
        (YEARS, "--epochs", "--epochs"),
        (YEARS, "--epochs 1.5", "whole number"),
        (YEARS, "--l2 -1e-3", "L2 penalty must be from 0"),
        (YEARS, "--learning-rate nan", "Learning rate must be"),
        (YEARS, "--optimizer best", "sgd, momentum"),
        (YEARS, "--start 1,x", "numbers between commas"),
        (YEARS, "--start 1,2,3", "needs 2 numbers (intercept, year), not 3"),
        (YEARS, "--target nothing", "no column"),
        (YEARS, "--features ''", "at least one feature"),
        (YEARS, "--header-row -1", "row number"),
        (YEARS, "--save years.csv", "must end in .fitscope"),
        (YEARS, "--save no/such/folder.fitscope", "does not exist"),
        (AWKWARD / "absent.csv", "", "no file"),
        (AWKWARD / "one_class.csv", "--model logistic", "another class"),
        (AWKWARD / "header_only.csv", "", "rows"),
    ],
)
def test_refusals_are_one_line(run, file, options, words):
    status, out, err = run(file, f"--json {options}")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err


def test_a_table_with_no_usable_feature_says_why(run, tmp_path):
    (path := tmp_path / "t.csv").write_text("x,label\n" + "".join(f"{k},k{k}z\n" for k in range(3000)))
    status, _, err = run(path)
    assert status == 2 and "“label” holds free text" in err


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_report_that_cannot_be_written_is_refused(run, monkeypatch):
    with Path("/dev/full").open("w") as full, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", full)
        status, _, err = run(YEARS, "--epochs 1")
    assert (status, err) == (2, "The report was not written: No space left on device.\n")


def test_help_and_refusals_import_nothing_heavy():
    code = f"""
import sys
from engine.cli.train import train_command
from gui.startup.headless import Pictures
assert [train_command(each, Pictures()) for each in (["--help"], ["f", "--degree", "99"])] == [0, 2]
assert "numpy" not in sys.modules
assert train_command([{str(YEARS)!r}, "--start", "1"], Pictures()) == 2
assert "tensorflow" not in sys.modules
"""
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True).returncode == 0


def test_ctrl_c_stops_cleanly(run, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Trainer, "advance", interrupted)
    assert run(YEARS, "--json") == (130, "", "Stopped.\n")


def test_a_progress_bar_shows_only_on_a_terminal(run, monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    monkeypatch.setattr(terminal, "BAR_DELAY", 0)
    assert run(YEARS)[2] == ""
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", screen := Terminal())
        assert json.loads(run(YEARS, "--json")[1])["status"] == "converged"
    assert "Training" in screen.getvalue()


def test_another_target_puts_the_old_one_among_the_features(report, table, tmp_path):
    file = tmp_path / "run.fitscope"
    report(table, f"--target y --features a,b --epochs 1 --save {shlex.quote(str(file))}")
    assert report(file, "--target a")["terms"] == ["intercept", "y", "b"]
    assert report(file, "--target kind")["terms"] == ["intercept", "a", "b", "y"]
    assert report(file, "--target y")["terms"] == ["intercept", "a", "b"]


@pytest.mark.parametrize("penalty", ["", "--l2 1e-6", "--l1 0.01"])
@pytest.mark.parametrize("optimizer", ["sgd", "adam", "adagrad", "newton"])
def test_softmax_weights_end_at_the_exact_ones(report, table, optimizer, penalty):
    start = "--start 3,1,0,4,0,1,5,0,0"
    found = report(table, f"--target kind --features a,b --optimizer {optimizer} {start} {penalty}")
    np.testing.assert_allclose(found["weights"], found["exact"]["weights"], atol=0.02)  # the start is 4 off


def test_right_to_left_names_are_isolated_for_people_and_plain_for_programs(run, report, tmp_path):
    file = tmp_path / "t.csv"
    file.write_text("גובה,وزن,y\n1,2,1\n2,4,3\n3,6,4\n5,10,4\n", encoding="utf-8")
    summary = run(file, "--epochs 5")[1]
    assert "\u2068גובה\u2069 " in summary and "“\u2068وزن\u2069” is collinear" in summary
    assert "\u2068" not in summary.partition("--target")[2]
    assert "\u2068" not in json.dumps(report(file, "--epochs 5"), ensure_ascii=False)


def test_the_summary_tests_a_saved_pin_that_is_nested(run, report, table, tmp_path):
    file = tmp_path / "run.fitscope"
    report(table, f"--formula 'y ~ a' --save {shlex.quote(str(file))}")
    kept = saved.read(file)
    only_a = kept.project.experiment
    others = (only_a.with_roles(only_a.roles.with_features(names)) for names in (["b"], ["a", "b"]))
    pins = (*(Pin("", each) for each in others), Pin("only a", only_a))
    saved.write(file, replace(kept, project=replace(kept.project, pins=pins)))
    frame = pd.read_csv(table)
    small, large = (sm.OLS.from_formula(f"y ~ {terms}", frame).fit() for terms in ("a", "a + b + kind"))
    f, p, df = large.compare_f_test(small)
    *unnamed, test = report(file, "--formula 'y ~ a + b + kind'")["exact"]["tests"][-3:]
    assert [each["df"] for each in unnamed] == [3, 2] and len(
        {each["subject"] for each in unnamed} - {""}
    ) == 2
    assert [test[key] for key in ("statistic", "p_value", "df")] == pytest.approx([f, p, df])
    lines = [line.split() for line in run(file, "--formula 'y ~ a + b + kind'")[1].splitlines()]
    assert ["AIC", f"{large.aic:.2f}"] in lines
    assert ["against", "“only", "a”", "F", f"{f:.2f}", "3,", "35"] in [line[:7] for line in lines]


def test_a_sweep_is_reported_and_its_choice_can_be_pasted(run, report):
    table = pd.read_csv(YEARS).to_numpy()
    fitted = sm.OLS(table[:, 1], sm.add_constant(table[:, 0])).fit()
    alone = report(YEARS, "--epochs 1 --folds loo")["sweep"]
    assert alone["validation"] == pytest.approx([np.mean(fitted.get_influence().resid_press ** 2)])
    assert alone["weights"] == [pytest.approx(fitted.params)]
    sweep = report(YEARS, "--epochs 1 --folds 4 --sweep degree=0,1,2")["sweep"]
    assert (sweep["folds"], list(map(len, sweep["weights"]))) == (4, [1, 2, 3])
    text = run(YEARS, "--epochs 1 --folds 4 --sweep degree=0,1,2")[1]
    assert text.rstrip().endswith(f"--degree {sweep['one_standard_error']}")


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--sweep seed=1", "must be one of"),
        ("--sweep degree=1.5", "whole number"),
        ("--folds 2 --sweep l2=1,nan,2", "must be from"),
        ("--sweep epochs=auto", "whole number"),
        ("--folds 1", "from 2"),
        ("--folds 5000", "too few"),
    ],
)
def test_a_bad_sweep_is_refused(run, options, words):
    status, _, err = run(YEARS, options)
    assert status == 2 and words in err
