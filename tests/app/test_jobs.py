import time

from toolkit.app.kit.jobs import Job


def test_only_work_that_needs_a_watcher_stops_when_nobody_watches():
    long_ago = time.monotonic() - 60
    jobs = [Job("a", while_watched=True, last_seen=long_ago), Job("b", last_seen=long_ago)]
    jobs.append(Job("c", while_watched=True, last_seen=time.monotonic() + 60))
    for job in jobs:
        job.report(1, 4)
    assert [(job.stop.is_set(), job.share_done) for job in jobs] == [(True, 0.25), (False, 0.25), (False, 0.25)]
