"""Files that native libraries read, in a process of their own."""

import pandas as pd

from engine.data.table.read import read_table


def test_an_opendocument_sheet(tmp_path):
    days = pd.to_datetime(["2021-03-01", "2021-03-02", "2021-04-01"])
    frame = pd.DataFrame({"x": [0.5, None, 3], "day": days, "y": ["no", "yes", "no"]})
    frame.to_excel(path := tmp_path / "t.ods", engine="odf", index=False)
    assert b"opendocument" in path.read_bytes()
    assert read_table(path).data == read_table(frame.to_csv(index=False)).data
