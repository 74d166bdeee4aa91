"""The experiment that a request names: a table or a saved file, with the options applied."""

from dataclasses import asdict, replace

from engine.cli.options import Request
from engine.cli.terminal import fraction_bar
from engine.data.files import SAVED_SUFFIX
from engine.data.saved import Saved, read
from engine.data.table.options import Question, ReadOptions
from engine.data.table.roles import choose, find, possible_targets
from engine.data.table.unused import unused_columns, why_unused
from engine.model.experiment import Project, retargeted
from engine.model.problem import Problem
from engine.model.settings import Settings
from engine.text.i18n import Refusal, listed, sentences, tr


def load_experiment(request: Request) -> tuple[Saved, list[str]]:
    """The experiment, and a note on each thing that was skipped or interpreted."""
    return (_from_saved(request), []) if request.file.suffix.lower() == SAVED_SUFFIX else _from_table(request)


def _from_saved(request: Request) -> Saved:
    if request.reading != ReadOptions():
        raise Refusal(tr("The options for reading a table do not apply to a saved experiment."))
    saved = read(request.file)
    experiment = saved.project.experiment
    if request.columns:
        columns = asdict(experiment.roles)
        if "target" in request.columns:
            target = find(experiment.data, request.columns["target"])
            if target != experiment.roles.target:
                freed = None if why_unused(experiment.target) else experiment.roles.target
                columns["features"] = retargeted(experiment.roles.features, target, freed) or None
            columns["model"] = experiment.roles.model if target == experiment.roles.target else None
        chosen = choose(experiment.data, **columns | request.columns)
        recoded = any(experiment.data[each.name].levels != each.levels for each in chosen.features)
        experiment = experiment.with_data(chosen.data).with_roles(chosen.roles)
        if recoded:
            experiment = experiment.with_settings(start=None)
    return replace(
        saved, project=replace(saved.project, experiment=experiment.with_settings(**request.settings))
    )


def _from_table(request: Request) -> tuple[Saved, list[str]]:
    from engine.data.table.read import read_table

    reading, columns = request.reading, request.columns
    if "target" in columns and "features" in columns:
        reading = replace(reading, columns=(columns["target"], *columns["features"]))
    with fraction_bar(tr("Reading")) as bar:
        table = read_table(request.file, reading, lambda done: bar.update(done - bar.n))
    _refuse_if_open(table.open_question())
    experiment = choose(table.data, **request.columns, settings=Settings(**request.settings))
    notes, roles = list(table.notes), experiment.roles
    _refuse_if_open(
        table.open_question([each.name for each in (experiment.target, *experiment.features) if each.fault])
    )
    if table.sheet_question:
        others = [each for each in table.sheet_question.answers if each.options.sheet != table.options.sheet]
        notes += [
            tr(
                "Another sheet holds a table too: {sheet}. Read it with {flags}.",
                sheet=each.label,
                flags=each.flags,
            )
            for each in others[:5]
        ]
    if table.summary_rows:
        notes.append(tr("If those rows are data and no summaries, add --keep-summaries."))
    if not request.columns.keys() & {"target", "features"} and possible_targets(table.data):
        notes.append(tr("The target “{name}” is a guess. Name another with --target.", name=roles.target))
    if "features" not in request.columns:
        unused = unused_columns(table.data, roles.target if "target" in columns else None)
        reasons = [why for name, why in unused.items() if name not in (roles.target, *roles.features)]
        if reasons and not roles.features:
            raise Refusal(sentences(tr("No column is left to predict from."), *reasons[:3]))
        notes += reasons
    return Saved(Project(experiment)), notes


def _refuse_if_open(question: Question | None) -> None:
    if question:
        answers = [f"{answer.label}: {answer.flags}" for answer in question.answers]
        raise Refusal(sentences(question.text, "; ".join(answers)))


def check_start(problem: Problem) -> None:
    start, (terms, outputs) = problem.settings.start, problem.shape
    if not start or problem.fits(start):
        return
    names = listed(problem.terms.names, 12)
    if outputs > 1:
        names = tr("{names} for each of {count} classes", names=names, count=outputs)
    raise Refusal(
        tr(
            "--start needs {wanted} numbers ({names}), not {given}.",
            wanted=terms * outputs,
            names=names,
            given=len(start.weights),
        )
    )
