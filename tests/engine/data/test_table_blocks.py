"""Finding the table among titles, summaries, working and other tables."""

import numpy as np
import pytest

from engine.cli.options import parse
from engine.cli.source import load_experiment
from engine.data.table.options import Range, ReadOptions
from engine.data.table.read import read_table
from engine.data.table.roles import choose, possible_targets
from engine.text.i18n import Refusal

X = [2, 3, 5, 6, 8, 9, 11, 12, 14, 15]
Y = [51, 49, 60, 58, 69, 66, 78, 74, 88, 85]
NAMES = "Ann Bo Cy Dina Eli Fay Gus Hal Ida Jo".split()  # noqa: SIM905
XY = [*zip(X, Y, strict=True)]


def lines(pattern, rows=range(10)):
    return "".join(
        pattern.format(x=X[k], y=Y[k], who=NAMES[k], n=k + 1, xy=X[k] * Y[k], xx=X[k] ** 2, yy=Y[k] ** 2)
        + "\n"
        for k in rows
    )


def points(text, **options):
    """The default features and target, row by row."""
    table = read_table(text, ReadOptions(**options))
    assert table.open_question() is None
    experiment = choose(table.data)
    columns = (*experiment.features, experiment.target)
    assert not any(each.fault for each in columns)
    return [
        row
        for row in zip(*(each.values.tolist() for each in columns), strict=True)
        if not np.isnan(row).any()
    ]


PLAIN, NAMED = "hours,score\n" + lines("{x},{y}"), "who,hours,score\n" + lines("{who},{x},{y}")
FIRST, LAST = range(5), range(5, 10)
SHEETS = {
    "bare sums": PLAIN + "85,678",
    "bare means": PLAIN + "8.5,67.8",
    "sums, means and deviations": PLAIN + "85,678\n8.5,67.8\n4.50,13.51",
    "Turkish total": NAMED + "Toplam,85,678",
    "Polish mean": NAMED + "Średnia,8.5,67.8",
    "extremes first": NAMED + "Kleinster,2,49\nGrößter,15,88\nSchnitt,8.5,67.8\nStreuung,4.5,13.5",
    "count first": NAMED + "n,10,10\nMoyenne,8.5,67.8\nMédiane,8.5,67.5",
    "label on the right": "hours,score,\n" + lines("{x},{y},") + "85,678,<- sums\n8.5,67.8,<- means",
    "total in the middle": "who,hours,score\n"
    + lines("{who},{x},{y}", FIRST)
    + "Everyone,85,678\n"
    + lines("{who},{x},{y}", LAST),
    "means on top": "who,hours,score\nKlasse,8.5,67.8\n" + lines("{who},{x},{y}"),
    "subtotals over groups": "who,hours,score\nNorth,24,287\n"
    + lines("{who},{x},{y}", FIRST)
    + "South,61,391\n"
    + lines("{who},{x},{y}", LAST),
    "bare subtotals": "hours,score\n"
    + lines("{x},{y}", FIRST)
    + "24,287\n"
    + lines("{x},{y}", LAST)
    + "61,391\n85,678",
    "group means": "no,hours,score\n"
    + lines("{n},{x},{y}", FIRST)
    + "media,4.8,57.4\n"
    + lines("{n},{x},{y}", LAST)
    + "media,12.2,78.2",
    "sum and mean in one row": NAMED + ",85,67.8",
    "results right under": PLAIN + "slope,2.9205\nintercept,42.975\nn,10",
    "results after a gap": PLAIN + "\nslope,2.92\nguess for 20 h,101.4",
    "results under names": NAMED + "\nslope,2.92,\nintercept,42.98,",
    "sums spelled out": PLAIN + "Σx = 85,Σy = 678",
    "a prediction to make": PLAIN + "\nPredict:,\n20,\n25,",
    "a second table": PLAIN + "\nnew hours,forecast\n20,101.4\n25,116",
    "a long curve": PLAIN + "\nx,line\n" + "".join(f"{k},{42.98 + 2.92 * k:.2f}\n" for k in range(40)),
    "a curve beside": "hours,score,,x,line\n"
    + lines("{x},{y},,{n},{n}.5")
    + "".join(f",,,{k},{k}.5\n" for k in range(11, 30)),
    "a wider table below": "hours,score,,,\n"
    + lines("{x},{y},,,")
    + ",,,,\n,df,SS,MS,F\nModel,1,1556,1556,143\nError,8,87,11,",
    "notes beside": "hours,score,,,\n2,51,,slope,2.92\n3,49,,r,0.97\n" + lines("{x},{y},,,", range(2, 10)),
    "notes right beside": "hours,score,slope,2.92\n2,51,r,0.97\n" + lines("{x},{y},,", range(1, 10)),
    "notes beside and a wide footer": "hours,score,,,\n2,51,,slope,2.92\n"
    + lines("{x},{y},,,", range(1, 10))
    + ",,,,\na,b,c,d,e\n1,2,3,4,5",
    "notes on the left": "Teacher,Lee,,hours,score\nRoom,12,,2,51\n" + lines(",,,{x},{y}", range(1, 10)),
    "parameters above": "alpha,0.01\nsteps,100\nseed,3\n" + PLAIN,
    "a date above": "Lab 3\n2021-03-15\n" + PLAIN,
    "a form above": "Name:,Ann\nClass:,7b\n\n" + PLAIN,
    "a small table above": "group,size\na,5\nb,5\n\n" + PLAIN,
    "section headings": "hours,score\nMorning,\n"
    + lines("{x},{y}", FIRST)
    + ",\nEvening,\n"
    + lines("{x},{y}", LAST),
    "gaps": "hours,score\n\n" + lines("{x},{y}\n"),
    "an empty column": "hours,,score\n" + lines("{x},,{y}"),
    "working": "x,y,xy,x²,y²\n" + lines("{x},{y},{xy},{xx},{yy}") + "85,678,6296,905,47612",
    "working under other names": "Stunden,Punkte,Produkt,Quadrat\n" + lines("{x},{y},{xy},{xx}"),
    "residuals": "hours,score,fit,error\n"
    + "".join(f"{x},{y},{42.975 + 2.9205 * x:.2f},{y - 42.975 - 2.9205 * x:.2f}\n" for x, y in XY),
    "a comment of as many words": "# my data\nhours score\n" + lines("{x} {y}"),
    "a title with a number": "Week 3 results\nhours score\n" + lines("{x} {y}") + "Source: class of 2020",
    "ones": lines("1 {x} {y}"),
    "the target first": "target,hours\n" + lines("{y},{x}"),
    "sums under names of their own": PLAIN + "Σx,Σy\n85,678",
    "a subtotal out of date": "who,hours,score\n"
    + lines("{who},{x},{y}", FIRST)
    + "Subtotal,26,287\n"
    + lines("{who},{x},{y}", LAST)
    + "Subtotal,61,391\nTotal,87,678",
    "one sum": NAMED + "Celkem,,678",
    "LINEST": PLAIN + "\n2.920548,42.97534\n0.244036,2.321547\n0.947099,3.29674",
    "forecasts": PLAIN + "\nForecasts,\n20,101.39\n25,115.99",
    "describe": NAMED + "count,10,10\nmean,8.5,67.8\nstd,4.503,13.514\nmin,2,49\n25%,5.25,58.5\nmax,15,88",
    "extremes": NAMED + "Min,2,49\nMax,15,88",
    "an unknown statistic": NAMED + "Media,8.5,67.8\nDT,4.5,13.51\nCV,0.53,0.2",
    "named results beside": "hours,score,slope,intercept\n2,51,2.92,42.98\n"
    + lines("{x},{y},,", range(1, 10)),
    "numbered columns": "No,X,Y\n(1),(2),(3)\n" + lines("{n},{x},{y}"),
    "a count first": "10\n" + lines("{x} {y}"),
    "a histogram": PLAIN + "\nBin,Frequency\n" + "".join(f"{k * 5},{k % 3}\n" for k in range(20)),
    "numbers under labels": NAMED + "\n1,2,3\n4,5,6",
}


@pytest.mark.parametrize("name", SHEETS)
def test_finds_the_data(name):
    assert points(SHEETS[name]) == XY


@pytest.mark.parametrize(
    "header",
    [
        "a,b,c\n(m),(s),(kg)",
        "metres,seconds,grams\na,b,c",
        "a,b,c\nHow far did you go?,How long did it take?,What did it weigh?",
        "How far did you go?,How long did it take?,What did it weigh?\na,b,c",
        "a,b,c\nnumeric,numeric,numeric",
        "Measured,,\na,b,c",
        "a,Measured,\n,b,c",
        "# a,b,c",
        "# made,by,hand\na,b,c",
    ],
)
def test_names_win_among_header_rows(header):
    data = read_table(f"{header}\n" + lines("{x},{y},{xx}")).data
    assert (data.names, len(data)) == (("a", "b", "c"), 10)


def surrounded(random):
    """A random table with random things around it, and its clean points."""
    count, width, digits = random.integers(8, 40), random.integers(2, 5), random.integers(0, 3)
    values = random.normal(random.uniform(20, 90, width), random.uniform(5, 20, width), (count, width))
    values[:, -1] += values[:, :-1] @ random.normal(size=width - 1)
    values = values.round(digits)
    labelled = random.random() < 0.5

    def row(label, cells):
        return [label, *cells] if labelled else [*cells]

    def word():
        return "".join(random.choice([*"bcdfghklpqrvwxz"], 7))

    rows = [row("name", [word() for _ in range(width)]), *(row(word(), each) for each in values.tolist())]
    if random.random() < 0.3:
        rows.insert(random.integers(2, count), [])
    statistics = [
        values.sum(0).round(digits),
        values.mean(0).round(digits + 2),
        values.std(0, ddof=1).round(digits + 2),
    ]
    summaries = [row(word(), each.tolist()) for each in statistics[: random.integers(0, 4)]]
    if random.random() < 0.2:
        rows[1:1] = summaries[:1]
    else:
        rows += [[]] * random.integers(0, 2) + summaries
    full = width + labelled
    if random.random() < 0.4:
        for index in random.choice(count, 3, replace=False):
            rows[index] = [*rows[index], *[""] * (full + 1 - len(rows[index])), word(), random.normal()]
    if random.random() < 0.4:
        rows += [[], [word(), random.normal()], [word(), random.normal()]]
    if random.random() < 0.4:
        columns = random.integers(2, 7)
        other = [
            [word() for _ in range(columns)],
            *random.normal(size=(count // 3, columns)).round(2).tolist(),
        ]
        rows = [*rows, [], *other] if random.random() < 0.6 else [*other, [], *rows]
    titles = [[f"{word()} {word()} 2020"], ["Date:", "2020-03-01"], [word()], []]
    rows = [each for each in titles if random.random() < 0.4] + rows
    margin, widest = [""] * random.integers(0, 3), max(map(len, rows))
    padded = ([*margin, *each, *[""] * (widest - len(each))] for each in rows)
    separator = random.choice([*",;\t"]) if digits < 2 else ","
    return "\n".join(separator.join(map(str, each)) for each in padded), values


@pytest.mark.parametrize("seed", range(4))
def test_a_surrounded_table_gives_the_clean_fit(seed):
    def fit(values):
        return np.linalg.lstsq(np.column_stack([np.ones(len(values)), values[:, :-1]]), values[:, -1])[0]

    random = np.random.default_rng(seed)
    for _ in range(40):
        text, clean = surrounded(random)
        found = np.array(points(text))
        assert found.shape == clean.shape, text
        np.testing.assert_allclose(fit(found), fit(clean))


def ordinary(random):
    """A table with no summary, of the kinds in which coincidences are common."""
    count, width = random.integers(5, 30), random.integers(2, 4)
    values = [
        random.integers(1, 6, (count, width)),
        random.poisson(1, (count, width)),
        random.integers(-3, 4, (count, width)),
        random.integers(0, 2, (count, width)),
        random.normal(50, 10, (count, width)).round(1),
        random.lognormal(2, 1.5, (count, width)).round(),
    ][random.integers(6)].astype(str)
    if random.random() < 0.3:
        values[random.random(values.shape) < 0.1] = "NA"
    labels = (
        [f"{NAMES[k % 10]}{'xyz'[k // 10]}," for k in range(count)] if random.random() < 0.5 else [""] * count
    )
    header = ",".join("abcd"[: width + bool(labels[0])])
    return "\n".join([header, *(label + ",".join(row) for label, row in zip(labels, values, strict=True))])


def test_ordinary_rows_are_not_taken_for_summaries():
    random = np.random.default_rng(0)
    for _ in range(200):
        text = ordinary(random)
        assert len(read_table(text).data) == text.count("\n"), text


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1,2\n2,5\n4,7\n5,10\n3,6",
        "x,y\n3,6\n1,2\n2,5\n4,7\n5,10",
        "x,y\n1.5,2.25\n2.5,5.5\n4.5,7\n5.5,10.25\n3.5,6.25",
        "who,x,y\nAl,1,20\nBo,2,50\nCy,4,70\nDi,5,100\nEd,3,60",
        "who,x,y\nAl,1,20\nBo,2,50\nCy,4,70\nDi,5,100\nEd,5,100",
        NAMED + "Kim,8.5,67.8\nLou,4,55",
        "x,y\n1,2\n1,3\n2,5\n3,8\n5,13\n8,21\n13,34\n21,55\n34,89",
        "grade,y\nAverage,5\nGood,7\nPoor,2\nBest,9",
        "kind,y,year\na,1,2007\na,2,2007\na,NA,2007\nb,4,2007\nb,5,2007\nb,NA,2007",
    ],
)
def test_a_row_of_data_that_equals_a_statistic_stays(text):
    assert len(read_table(text).data) == text.count("\n")


@pytest.mark.parametrize("header", ["", "price,doors,persons,class\n"])
@pytest.mark.parametrize("doors", [["2", "3", "4", "5more"], ["5more", "2", "3", "4"]])
def test_rows_of_words_among_categories_are_data(header, doors):
    rows = [f"{a},{b},{c},acc" for a in ("low", "med", "high") for b in doors for c in ("2", "4", "more")]
    assert len(read_table(header + "\n".join(rows)).data) == 36


def test_powers_of_a_feature_are_no_working():
    data = read_table("sales,x,square,cube\n" + "".join(f"{y},{x},{x**2},{x**3}\n" for x, y in XY)).data
    assert choose(data, target="sales").roles.features == ("x", "square", "cube")


def test_a_summary_row_can_be_brought_back():
    text = NAMED + "Toplam,85,678\nOrtalama,8.5,67.8"
    assert read_table(text).summary_rows == (12, 13)
    assert points(text, keep_rows=(13,)) == [*XY, (8.5, 67.8)]
    assert points(text, keep_summaries=True) == [*XY, (85, 678), (8.5, 67.8)]


@pytest.mark.parametrize(
    ("text", "ranges"),
    [
        (PLAIN + "\nage,height\n" + lines("{y},{x}"), ["A1:B11", "A13:B23"]),
        ("x,y,,x,y\n" + lines("{x},{y},,{y},{x}"), ["A1:B11", "D1:E11"]),
        (f"Class A\n{PLAIN}\nClass B\nhours,score\n" + lines("{y},{x}"), ["A2:B12", "A15:B25", "A2:B25"]),
    ],
)
def test_two_likely_blocks_are_a_question(text, ranges):
    table = read_table(text)
    answers = table.open_question().answers
    assert [each.flags for each in answers] == [f"--range {each}" for each in ranges]
    assert [str(each.range) for each in table.blocks] == ranges[:2]
    swapped = [(y, x) for x, y in XY]
    for answer, expected in zip(answers, (XY, swapped, XY + swapped), strict=False):
        assert points(text, range=answer.options.range) == expected


def test_named_columns_settle_which_block():
    text = "hours,score,,age,height\n" + lines("{x},{y},,{xx},{xy}")
    assert len(read_table(text).open_question().answers) == 3
    assert points(text, columns=("score", "hours")) == XY
    assert len(read_table(text, ReadOptions(columns=("height", "hours"))).data.columns) == 4


def test_a_range():
    assert points(NAMED, range=Range.parse("b1:c4")) == XY[:3]
    assert points(NAMED, range=Range.parse("$B$5:$C$7")) == XY[3:6]
    assert points(NAMED + "Total,85,678", range=Range.parse("B:C")) == XY
    assert str(Range.parse("AB20:Z3")) == "Z3:AB20"
    with pytest.raises(Refusal, match="F1:G5 is empty"):
        points(NAMED, range=Range.parse("F1:G5"))
    with pytest.raises(Refusal, match="not a range"):
        Range.parse("A0:B")


@pytest.mark.parametrize("top", ["", "Results\n\n", f"who,{','.join(NAMES)}\n"])
def test_variables_in_rows_are_a_question(top):
    text = f"{top}hours,{str(X)[1:-1]}\nscore,{str(Y)[1:-1]}"
    assert read_table(text).open_question().answers[0].options == ReadOptions(transpose=True)
    assert points(text, transpose=True) == XY
    assert read_table(text, ReadOptions(transpose=False)).open_question() is None
    first = top.count("\n") + 1
    assert points(text, transpose=True, range=Range.parse(f"A{first}:D{first + 1}")) == XY[:3]


@pytest.mark.parametrize(
    ("header", "target", "asks"),
    [
        ("a,b,c", "c", True),
        ("Y,a,b", "Y", False),
        ("a,label,y", "label", False),
        ("x,y,z", "z", True),
        ("id,a,b", "b", False),
    ],
)
def test_the_default_target(header, target, asks):
    data = read_table(f"{header}\n" + lines("{n},{x},{y}")).data
    assert (choose(data).roles.target, bool(possible_targets(data))) == (target, asks)


def test_one_product_may_be_the_target():
    assert choose(read_table("price,count,revenue\n" + lines("{x},{y},{xy}")).data).roles.target == "revenue"


@pytest.mark.parametrize(
    ("text", "flags", "rows"),
    [
        (PLAIN + "\nage,height\n" + lines("{y},{x}", range(9)), "--range A13:B22", 9),
        (f"hours,{str(X)[1:-1]}\nscore,{str(Y)[1:-1]}", "--transpose", 10),
        ("when,y\n" + lines("01/{n}/2020,{y}"), "--date-order mdy", 10),
    ],
)
def test_the_command_line_asks_with_the_options_that_answer(tmp_path, text, flags, rows):
    (path := tmp_path / "t.csv").write_text(text)
    with pytest.raises(Refusal, match=flags):
        load_experiment(parse([str(path)]))
    assert len(load_experiment(parse([str(path), *flags.split()]))[0].project.experiment.data) == rows


def test_the_command_line_keeps_summaries_if_told(tmp_path):
    (path := tmp_path / "t.csv").write_text(PLAIN + "85,678")
    assert len(load_experiment(parse([str(path), "--keep-summaries"]))[0].project.experiment.data) == 11
