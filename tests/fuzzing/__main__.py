"""python -m tests.fuzzing TRIAL MINUTES [FIRST_SEED]: prints the first seed of each fault."""

import random
import sys
import time
import traceback
from itertools import count

from tests.fuzzing.trials import TRIALS


def main(name, minutes, first="0"):
    faults, slowest = set(), (0.0, 0)
    end = time.monotonic() + 60 * float(minutes)
    for seed in count(int(first)):
        if time.monotonic() > end:
            break
        start = time.process_time()
        try:
            TRIALS[name](random.Random(seed))
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)[-3:]
            places = ", ".join(f"{frame.name}:{frame.lineno}" for frame in frames)
            if (
                fault := (places, str(error)[:40] * isinstance(error, AssertionError))
            ) not in faults:
                faults.add(fault)
                print(f"seed {seed}: {type(error).__name__} {str(error)[:300]!a} in {places}")
        slowest = max(slowest, (time.process_time() - start, seed))
    print(f"{seed - int(first):,} trials, {len(faults)} faults")
    print("the slowest took {:.2f} s, with seed {}".format(*slowest))
    return bool(faults)


sys.exit(main(*sys.argv[1:]))
