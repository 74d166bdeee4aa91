"""Marks a class: a row for each file that was handed in."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from engine.data import saved
from engine.data.attempt import Attempt
from engine.data.files import SAVED_SUFFIX
from engine.data.lesson import Lesson, Step
from engine.lessons.faults import in_step
from engine.lessons.judging import Verdict, judge, right_number
from engine.text.i18n import Refusal, listed, sentences, tr


@dataclass(frozen=True)
class Marks:
    path: Path
    name: str = ""
    verdicts: tuple[Verdict, ...] = ()  # one for each step; none for a file that could not be marked
    note: str = ""
    seed: int | None = None

    @property
    def score(self) -> int | None:
        return sum(each.right is True for each in self.verdicts) if self.verdicts else None


def hand_ins(paths: Iterable[Path]) -> list[Path]:
    """A folder stands for the saved files in it and below it, as a course's site unpacks them."""
    pattern = "*" + "".join(f"[{each}{each.upper()}]" for each in SAVED_SUFFIX)
    found = (sorted(path.rglob(pattern)) if path.is_dir() else [path] for path in paths)
    return list({each.resolve(): each for group in found for each in group}.values())


def mark_class(lesson: Lesson, paths: Sequence[Path], progress: Callable[[float], object]) -> list[Marks]:
    """A fault in the lesson raises `Refusal`. A fault in a hand-in goes in its row."""
    check_key(lesson)
    rows: list[Marks] = []
    for path in paths:
        progress(len(rows) / len(paths))
        rows.append(_mark_file(lesson, path))
    return sorted(_noting_copies(rows), key=lambda row: (not row.verdicts, row.name.casefold(), row.path))


def check_key(lesson: Lesson) -> None:
    """Every right number must be one that can be computed."""
    if not lesson.has_key:
        raise Refusal(tr("This is the students’ copy, which has no answer key. Use the teacher’s file."))
    for place, step in enumerate(lesson.steps, 1):
        if step.question.number:
            with in_step(place):
                right_number(step, seed=0)


def verdicts(lesson: Lesson, attempt: Attempt) -> tuple[Verdict, ...]:
    return tuple(_verdict(step, attempt) for step in lesson.steps)


def table(lesson: Lesson, rows: Sequence[Marks]) -> list[list[str | int | None]]:
    """A header, then a row for each file. A marked step has its mark and the answer; a written one, that."""
    most = sum(step.question.marked for step in lesson.steps)
    header: list[str | int | None] = [tr("Name"), tr("Score of {most}", most=most)]
    body: list[list[str | int | None]] = [[row.name, row.score] for row in rows]
    for place, step in enumerate(lesson.steps):
        found = [row.verdicts[place] if row.verdicts else Verdict() for row in rows]
        if step.question.marked:
            header.append(tr("Step {step}", step=place + 1))
            for cells, verdict in zip(body, found, strict=True):
                cells.append(None if verdict.right is None else int(verdict.right))
        if step.question.kind != "reading":
            header.append(tr("Answer {step}", step=place + 1))
            for cells, verdict in zip(body, found, strict=True):
                cells.append(verdict.answer)
    ends = ([row.note, str(row.path)] for row in rows)
    return [
        [*header, tr("Note"), tr("File")],
        *([*cells, *end] for cells, end in zip(body, ends, strict=True)),
    ]


def _mark_file(lesson: Lesson, path: Path) -> Marks:
    try:
        file = saved.read(path)
    except Refusal as refusal:
        return Marks(path, note=str(refusal))
    if file.attempt is None:
        return Marks(path, note=tr("This is an experiment with no answers to a lesson."))
    attempt = file.attempt.keeping(file.project) if file.attempt.lesson.steps else file.attempt
    if attempt.lesson.id != lesson.id:
        note = tr("These are answers to another lesson, “{title}”.", title=attempt.lesson.title)
        return Marks(path, attempt.name, note=note)
    note = "" if attempt.name.strip() else tr("No name was given.")
    return Marks(path, attempt.name.strip(), verdicts(lesson, attempt), note, attempt.seed)


def _verdict(step: Step, attempt: Attempt) -> Verdict:
    answer, project = attempt.answer(step), attempt.projects.get(step.id)
    try:
        return judge(step, attempt.seed, answer, project.experiment if project else None)
    except Refusal as cause:  # this student's own sample has no such number, which is not their fault
        return Verdict(None, tr("{answer} (not marked: {cause})", answer=answer.text, cause=cause))


def _noting_copies(rows: Sequence[Marks]) -> Iterator[Marks]:
    """A seed is drawn when a student opens the lesson, so two files with one seed began as one."""
    by_seed: dict[int | None, list[Marks]] = {}
    for row in rows:
        by_seed.setdefault(row.seed, []).append(row)
    for row in rows:
        others = [each.path.name for each in by_seed[row.seed] if each is not row]
        if row.seed is not None and others:
            note = tr("It began as the same file as {files}.", files=listed(others, 3))
            yield replace(row, note=sentences(row.note, note))
        else:
            yield row
