"""What every user of a job relies on."""

import threading

import pytest
import shiboken6
from PySide6.QtCore import QObject

from engine.text.i18n import Refusal
from gui.workers.job import Job
from gui.workers.job_queue import MAX_IN_FLIGHT, job_queue


@pytest.fixture
def owner(qapp):
    return QObject()


def settle(qtbot):
    qtbot.waitUntil(lambda: job_queue().idle)


def blocked(job, result=None):
    """Returns what lets the work end, once it has begun."""
    begun, release = threading.Event(), threading.Event()
    job.submit(lambda: begun.set() or (release.wait(30) and result))
    assert begun.wait(30)
    return release


def test_the_newest_work_replaces_what_waits_but_not_what_is_under_way(owner, qtbot):
    results = []
    job = Job(owner, results.append)
    release = blocked(job, 0)
    job.submit(lambda: 1)
    job.submit(lambda: 2)
    release.set()
    settle(qtbot)
    assert results == [0, 2] and not job.busy


def test_the_same_key_is_asked_once_until_the_job_is_cancelled(owner):
    job = Job(owner)
    assert [job.submit(int, key) for key in ("a", "a", "b")] == [True, False, True]
    job.cancel()
    assert job.submit(int, "b")


@pytest.mark.parametrize("end", [Job.cancel, lambda job: shiboken6.delete(job.parent())])
def test_nothing_arrives_once_the_job_is_cancelled_or_its_owner_is_gone(owner, qtbot, end):
    results = []
    job = Job(owner, results.append)
    release = blocked(job)
    job.submit(lambda: results.append("waiting work ran"))
    end(job)
    release.set()
    settle(qtbot)
    assert results == []


def test_long_work_holds_up_only_the_jobs_that_use_its_resource(owner, qtbot):
    results = []
    releases = [blocked(Job(owner, uses=uses)) for uses in ("files", "tensorflow", None, None)]
    for uses in ("files", "recovery", None):
        Job(owner, results.append, uses=uses).submit(lambda uses=uses: uses)
    qtbot.waitUntil(lambda: len(results) == 2)
    assert set(results) == {"recovery", None}
    for release in releases:
        release.set()
    settle(qtbot)
    assert results[2:] == ["files"]


def test_a_generator_waits_for_the_gui_thread(owner, qtbot):
    made, leads = [], []

    def count():
        for number in range(200):
            made.append(number)
            yield number

    Job(owner, lambda number: leads.append(made[-1] - number)).submit(count)
    settle(qtbot)
    assert len(leads) == 200 and max(leads) <= MAX_IN_FLIGHT


def test_a_refusal_goes_to_the_job_s_handler(owner, qtbot):
    def refuse():
        raise Refusal("No.")

    causes = []
    Job(owner, on_refused=causes.append).submit(refuse)
    settle(qtbot)
    assert causes == ["No."]
