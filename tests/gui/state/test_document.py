from dataclasses import replace
from pathlib import Path

import numpy as np

from engine.model.experiment import Project
from gui.state.document import Document, Origin
from tests.gui.filing import houses

FILE = Path("a.fitscope")


def change(document, seed):
    document.edit(document.experiment.with_settings(seed=seed), "Change")


def test_only_what_exists_nowhere_else_is_modified(qapp):
    document = Document()
    change(document, 1)
    assert not document.modified  # an empty canvas
    document.load(Project(houses()), "Example", "Load")
    assert not document.modified
    document.preview(document.experiment.with_settings(seed=5))
    assert document.modified
    document.cancel()
    assert not document.modified
    change(document, 2)
    assert document.modified
    document.stack.undo()
    assert not document.modified


def test_an_edit_made_while_saving_stays_unsaved(qapp):
    document = Document()
    document.load(Project(houses()), "", "Load")
    change(document, 1)
    revision = document.origin.revision
    change(document, 2)
    document.mark_saved(document.origin, revision, FILE, (1, 1))
    assert document.modified
    document.stack.undo()
    assert not document.modified
    document.stack.undo()
    change(document, 3)  # as many steps as were saved, but others
    assert document.modified


def test_a_project_whose_file_was_given_to_another_is_modified_again(qapp):
    document = Document()
    document.load(Project(houses()), Origin(FILE.name, FILE, (1, 1)), "Open")
    document.load(Project(houses(), notes="other"), "Example", "Load")
    assert document.origin.file is None
    document.mark_saved(document.origin, document.origin.revision, FILE, (2, 1))
    document.stack.undo()
    assert (document.title, document.modified) == (FILE.name, True)


def test_undo_and_redo_retrace_any_mixture_of_edits_and_loads(qapp):
    random, document = np.random.default_rng(0), Document()
    document.load(Project(houses()), "first", "Load")
    states = [(document.project, "first", False)]
    for step in range(1, 80):
        experiment, title = document.experiment, states[-1][1]
        kind = random.integers(4)
        if kind == 0:
            document.load(Project(houses()), title := f"load {step}", "Load")
        elif kind == 1:
            document.edit(replace(document.project, notes=str(step)), "Notes")
        else:
            data = experiment.data.added(1, {"area": step}).without([0] if kind == 2 else [])
            document.edit(experiment.with_data(data), "Rows")
        states.append((document.project, title, kind != 0))
    for move, order in ((document.stack.undo, states[-2::-1]), (document.stack.redo, states[1:])):
        for state in order:
            move()
            assert (document.project, document.title, document.modified) == state
