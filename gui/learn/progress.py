"""How far the user has come in each lesson of the course. It is remembered from launch to launch."""

import zlib
from dataclasses import replace

import msgspec

from engine.data.attempt import Answer, Attempt
from gui.state import preferences


class Progress(msgspec.Struct):
    step: int = 0
    finished: bool = False
    answers: dict[str, Answer] = {}


def progress_in(title: str) -> Progress:
    try:
        return msgspec.json.decode(preferences.get(_key(title)), type=Progress)
    except msgspec.DecodeError:
        return Progress()


def remember(attempt: Attempt, step: int, finished: bool) -> None:
    """A lesson stays finished though it is taken again."""
    title = attempt.lesson.title
    progress = Progress(step, finished or progress_in(title).finished, dict(attempt.answers))
    preferences.put(_key(title), msgspec.json.encode(progress).decode())


def resumed(attempt: Attempt) -> tuple[Attempt, int]:
    """The attempt with the answers so far, and the step to go on from."""
    progress = progress_in(attempt.lesson.title)
    step = progress.step if 0 <= progress.step < len(attempt.lesson.steps) else 0
    return replace(attempt, answers=progress.answers), step


def _key(title: str) -> str:
    return f"progress/{zlib.crc32(title.encode()):x}"
