"""Files that native libraries read, in a process of their own."""

import struct

import pandas as pd
import pyreadstat
import pytest

from engine.data.table.read import read_table
from engine.text.i18n import Refusal


def test_an_opendocument_sheet(tmp_path):
    days = pd.to_datetime(["2021-03-01", "2021-03-02", "2021-04-01"])
    frame = pd.DataFrame({"x": [0.5, None, 3], "day": days, "y": ["no", "yes", "no"]})
    frame.to_excel(path := tmp_path / "t.ods", engine="odf", index=False)
    assert b"opendocument" in path.read_bytes()
    assert read_table(path).data == read_table(frame.to_csv(index=False)).data


def test_an_spss_file_that_crashes_its_library_is_refused(tmp_path):
    path, labels = tmp_path / "t.sav", {"y": {0: "no", 1: "yes"}}
    pyreadstat.write_sav(pd.DataFrame({"x": [1, 2], "y": [0, 1]}), path, variable_value_labels=labels)
    two_labels, too_many = (struct.pack("<2i", 3, count) for count in (2, 2**31 - 1))
    path.write_bytes(path.read_bytes().replace(two_labels, too_many, 1))
    with pytest.raises(Refusal, match="SPSS file cannot be read"):
        read_table(path)
