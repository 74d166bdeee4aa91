"""A finished run as text for a terminal."""

from engine.analysis.diagnoses import diagnose
from engine.analysis.equation import centring_note, digits, equation
from engine.analysis.inference import LEVEL, coefficients, why_no_inference
from engine.analysis.metrics import LABELS, SPLIT_LABELS, metrics
from engine.analysis.solvers.optimum import optimum
from engine.cli.report import fix_options
from engine.cli.terminal import aligned, printable
from engine.model.optimizers import OPTIMIZERS
from engine.model.softmax_weights import reported
from engine.model.split import Split
from engine.run.frame import Frame
from engine.run.plan import described
from engine.text.i18n import listed, phrase, tr
from engine.text.numbers import number, p_value_text, percent

_ENDINGS = {
    "converged": phrase("{optimizer} at a learning rate of {rate} converged at epoch {epoch}."),
    "finished": phrase("{optimizer} at a learning rate of {rate} finished at epoch {epoch}."),
    "diverged": phrase("{optimizer} at a learning rate of {rate} diverged after epoch {epoch}."),
}


def summary(frame: Frame, notes: list[str], threshold: float) -> str:
    ending = tr(
        _ENDINGS[frame.history.status],
        optimizer=tr(OPTIMIZERS[frame.problem.settings.optimizer].label),
        rate=number(frame.plan.rate),
        epoch=f"{frame.epoch:,}",
    )
    if aids := described(frame.plan):
        ending += " " + tr("With: {aids}.", aids=listed(aids))
    sections = [
        [*notes, ending],
        equation(frame.problem, frame.weights),
        _weights(frame),
        *_metrics(frame, threshold),
    ]
    for diagnosis in diagnose(frame):
        sections.append([diagnosis.text])
        if options := fix_options(frame.problem, diagnosis):
            sections[-1].append(f"  {diagnosis.fix_label}: {options}")  # unmarked, so that it can be pasted
    return "\n\n".join("\n".join(map(printable, section)) for section in sections)


def _weights(frame: Frame) -> list[str]:
    problem, places = frame.problem, digits(frame.problem)
    found, table = optimum(problem).data_weights, coefficients(problem)
    columns = {tr("Trained"): reported(problem, frame.weights)}
    if found is not None:
        columns[tr("Optimum")] = found
    classes = problem.class_names if problem.outputs > 1 else ("",)
    footnote = why_no_inference(problem)
    if table and problem.outputs > 1:
        columns = {title: weights[:, 1:] - weights[:, :1] for title, weights in columns.items()}
        footnote = tr("Each weight here is that class's less the weight of “{name}”.", name=classes[0])
        classes = classes[1:]
    rows = [[tr("Term"), *columns]] + [
        [
            tr("{name}: {term}", name=name, term=term) if name else term,
            *(number(each[row, column], places) for each in columns.values()),
        ]
        for column, name in enumerate(classes)
        for row, term in enumerate(problem.terms.labels)
    ]
    if table:
        rows[0] += [tr("Std. error"), tr("{level} interval", level=percent(LEVEL)), tr("p-value")]
        if problem.family.classifies:
            rows[0].append(tr("Odds ratio"))
        for cells, each in zip(rows[1:], table, strict=True):
            interval = tr("{low} to {high}", low=number(each.low), high=number(each.high))
            cells += [number(each.standard_error), interval, p_value_text(each.p_value)]
            cells += [] if each.odds_ratio is None else [number(each.odds_ratio)]
    return [*aligned(rows), *filter(None, (centring_note(problem), footnote))]


def _metrics(frame: Frame, threshold: float) -> list[list[str]]:
    problem = frame.problem
    found = {
        part: each for part in SPLIT_LABELS if (each := metrics(problem, frame.weights, part, threshold))
    }
    rows = [["", *(tr(SPLIT_LABELS[part]) for part in found)]]
    rows.append([tr("Rows"), *(f"{len(problem.sample(part)):,}" for part in found)])
    for name in found[Split.TRAIN].figures:
        rows.append([tr(LABELS[name]), *(number(each.figures[name]) for each in found.values())])
    sections = [aligned(rows)]
    for part, each in found.items():
        if each.confusion is not None:
            rows = [[tr("{part}: actual ↓, predicted →", part=tr(SPLIT_LABELS[part])), *problem.class_names]]
            for name, counts in zip(problem.class_names, each.confusion.tolist(), strict=True):
                rows.append([name, *(f"{count:,}" for count in counts)])
            sections.append(aligned(rows))
    return sections
