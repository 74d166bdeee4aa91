import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from engine.cli.options import parse
from engine.cli.run import run_request
from engine.text.i18n import Refusal


def train(*words):
    return run_request(parse([*map(str, words)]), None)[0]


@pytest.fixture
def sales(tmp_path):
    """Dates have the day first, NA is a region, and -1 is a missing size."""
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"day": np.arange(30) * 3, "size": random.integers(1, 9, 30)})
    frame["region"], frame["grade"] = np.resize(["EU", "NA", "AS"], 30), np.resize([1, 2], 30)
    frame["price"] = np.exp(0.01 * frame["day"] + 0.1 * frame["size"] + random.normal(0, 0.1, 30)).round(3)
    dates = (pd.Timestamp("2021-01-01") + pd.to_timedelta(frame["day"], "D")).dt.strftime("%d/%m/%Y")
    frame.assign(day=dates).to_csv(tmp_path / "sales.csv", index=False)
    formula = "log(price) ~ day + sqrt(size) + region + C(grade)"
    train(
        tmp_path / "sales.csv",
        "--formula",
        formula,
        "--missing",
        "size=-1",
        "--save",
        tmp_path / "m.fitscope",
    )
    return smf.ols("np.log(price) ~ day + np.sqrt(size) + region + C(grade)", frame).fit()


def test_a_second_file_is_read_as_the_first_was_and_keeps_its_columns(sales, tmp_path):
    rows = [
        "007,2.0,na ,4,01/02/2021,=1+1",
        "008,1,NA,-1,01/02/2021,",
        "009,1,SA,4,01/02/2021,",
        "010,1,EU,-4,01/02/2021,",
    ]
    rows += ["011,1,EU,big,01/02/2021,", "012,1,eu,2,03/02/2021,50%"]
    (tmp_path / "new.csv").write_text("\n".join(["id,grade,region,SIZE,day,remark", *rows]))
    out = tmp_path / "out.csv"
    found = json.loads(
        train(tmp_path / "m.fitscope", "--predict", tmp_path / "new.csv", "--export", out, "--json")
    )
    new = pd.DataFrame({"day": [31, 33], "size": [4, 2], "region": ["NA", "EU"], "grade": [2, 1]})
    expected = sales.get_prediction(new).summary_frame()
    keys = {"value": "mean", "mean_low": "mean_ci_lower", "mean_high": "mean_ci_upper", "low": "obs_ci_lower"}
    for key, theirs in keys.items():
        first, *others, last = found["predictions"][key]
        assert [first, last] == pytest.approx(expected[theirs].tolist(), rel=1e-4) and others == [None] * 4
    for row, reason in ((3, "“size” is missing"), (4, "“region”"), (5, "“sqrt(size)”"), (6, "“size”")):
        assert any(note.startswith(f"Row {row} is not predicted: {reason}") for note in found["notes"])
    written = pd.read_csv(out, dtype=str, keep_default_na=False)
    assert written.iloc[0, :6].tolist() == ["007", "2.0", "na ", "4", "01/02/2021", "'=1+1"]
    assert written["remark"][5] == "50%" and "missing" in written["not predicted because"][1]
    assert float(written["price to"][5]) == pytest.approx(np.exp(expected["obs_ci_upper"][1]), rel=1e-4)


def test_a_second_file_can_be_the_test_set(sales, tmp_path):
    (tmp_path / "test.csv").write_text(
        "price,day,size,region,grade\n2,01/02/2021,4,NA,2\n3,03/02/2021,2,EU,1\n"
    )
    found = json.loads(train(tmp_path / "m.fitscope", "--test-file", tmp_path / "test.csv", "--json"))
    new = pd.DataFrame({"day": [31, 33], "size": [4, 2], "region": ["NA", "EU"], "grade": [2, 1]})
    assert (found["rows"]["train"], found["rows"]["test"]) == (30, 2)
    error = np.sqrt(np.mean((np.log([2, 3]) - sales.predict(new)) ** 2))
    assert found["test_metrics"]["rmse"] == pytest.approx(error, rel=1e-4)


def test_a_lacking_column_or_an_export_over_the_file_is_refused(tmp_path):
    (tmp_path / "a.csv").write_text("x,y\n1,2\n2,5\n4,6\n")
    (tmp_path / "b.csv").write_text("u\n1\n2\n")
    with pytest.raises(Refusal, match="lacks what the model needs: “x”"):
        train(tmp_path / "a.csv", "--predict", tmp_path / "b.csv")
    with pytest.raises(Refusal, match="the file that the data came from"):
        train(tmp_path / "a.csv", "--predict", tmp_path / "b.csv", "--export", tmp_path / "b.csv")
    found = json.loads(
        train(tmp_path / "a.csv", "--formula", "y ~ 1", "--predict", tmp_path / "b.csv", "--json")
    )
    assert found["predictions"]["value"] == pytest.approx([13 / 3] * 2, rel=1e-4)
