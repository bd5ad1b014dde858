"""Timing that a busy machine disturbs little: processor time, in turns, from empty caches."""

import gc
import time
from statistics import median

from tests.caches import empty_caches


def timed(work, *arguments):
    """The answer, and the processor seconds that it took from empty caches."""
    empty_caches()
    gc.collect()
    gc.freeze()  # so that nobody pays for sweeping what others have left alive
    start = time.process_time()
    answer, seconds = work(*arguments), time.process_time() - start
    gc.unfreeze()
    return answer, seconds


def in_turns(*works, times):
    """For each work, its answer and its median seconds."""
    turns = [[timed(work) for work in works] for _ in range(times)]
    return [(runs[0][0], median(s for _, s in runs)) for runs in zip(*turns, strict=True)]


def report(work, seconds, baseline, *, faster=None, within=None):
    """Give the target either as so many times `faster`, or as `within` so many times."""
    if faster:
        ratio = f"{baseline / seconds:.1f} times faster, target {faster}"
        met = baseline / seconds >= faster
    else:
        ratio = f"{seconds / baseline:.2f} times as long, target {within}"
        met = seconds / baseline <= within
    times = f"{seconds * 1000:,.1f} ms against {baseline * 1000:,.1f} ms"
    print(f"{'met   ' if met else 'MISSED'} {work}: {times}; {ratio}", flush=True)


def report_growth(work, usual, large):
    """`large` is at ten times the usual size."""
    print(f"       {work}: {usual:,.2f}, then {large:,.2f}; {large / usual:.1f} times", flush=True)
