"""Background work: it stops when told to, and stands still while the screen is busy."""

import threading
import time

import pytest

from mousemaze.game.background.workers import Cancelled, Worker, workers_allowed


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


class Endless:
    """Work that counts its polls until it is stopped."""

    def __init__(self):
        self.polls, self.started = 0, threading.Event()

    def __call__(self, poll):
        while True:
            poll()
            self.polls += 1
            self.started.set()
            time.sleep(0.001)


def running(worker, name):
    work = Endless()
    task = worker.start(name, work)
    assert work.started.wait(10)
    return work, task


def test_cancelling_stops_a_task_and_frees_the_worker(worker):
    _, task = running(worker, "count")
    task.cancel()
    assert task.wait(5)
    assert task.answer() is None
    with pytest.raises(Cancelled):
        task.result()
    assert worker.start("other", lambda poll: 7).result() == 7


def test_a_newer_task_replaces_a_running_or_a_waiting_one_of_its_name(worker):
    _, first = running(worker, "count")
    waiting = worker.start("route", lambda poll: pytest.fail("it was replaced"))
    route = worker.start("route", lambda poll: "route")
    count = worker.start("count", lambda poll: "count")
    assert count.wait(5)
    assert (route.result(), count.result()) == ("route", "count")
    assert first.done
    assert waiting.done
    assert first.is_cancelled
    assert waiting.is_cancelled


def test_work_stands_still_while_the_screen_is_busy(worker):
    work, _ = running(worker, "count")
    with workers_allowed(False):
        before = work.polls
        time.sleep(0.1)
        assert work.polls <= before + 1  # It may just have passed a poll.
        work.started.clear()
    assert work.started.wait(10)


def test_a_failure_reaches_whoever_asks_for_the_answer(worker):
    with pytest.raises(ZeroDivisionError):
        worker.start("sum", lambda poll: 1 / 0).result()
