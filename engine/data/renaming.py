"""Renames a column or a category throughout a project."""

from collections.abc import Sequence
from dataclasses import replace

from engine.model.experiment import Experiment, Project
from engine.text.i18n import Refusal, tr
from engine.text.names import shortened


def with_column_renamed(project: Project, old: str, new: str) -> Project:
    """Pinned runs are renamed too, or they could no longer be drawn on these axes."""
    _check_name(new, project.experiment.data.names)

    def rename(experiment: Experiment) -> Experiment:
        data, other = experiment.data, experiment.other_roles
        if new in data.names:
            return experiment
        columns = tuple(
            replace(each, name=new, file_fault="") if each.name == old else each for each in data.columns
        )
        data = replace(data, columns=columns)
        return replace(
            experiment,
            data=data,
            roles=experiment.roles.renamed(old, new),
            other_roles=other and other.renamed(old, new),
            population=experiment.population and experiment.population.renamed(old, new),
        )

    return project.with_each_experiment(rename)


def with_level_renamed(project: Project, name: str, old: str, new: str) -> Project:
    _check_name(new, project.experiment.data[name].levels or ())

    def rename(experiment: Experiment) -> Experiment:
        data = experiment.data
        levels = data[name].levels if name in data.names else None
        if not levels or new in levels:
            return experiment
        renamed = replace(data[name], levels=tuple(new if level == old else level for level in levels))
        roles, other = experiment.roles.with_level_renamed(name, old, new), experiment.other_roles
        other = other and other.with_level_renamed(name, old, new)
        population = experiment.population and experiment.population.with_level_renamed(name, old, new)
        return Experiment(data.with_column(renamed), roles, experiment.settings, other, population)

    return project.with_each_experiment(rename)


def _check_name(new: str, taken: Sequence[str]) -> None:
    if not new:
        raise Refusal(tr("A name cannot be empty."))
    if new in taken:
        raise Refusal(tr("The name “{name}” is taken. Choose another.", name=shortened(new)))
