import gc
import sys
import time


def timed(work, *arguments):
    """The answer and the seconds that it took, with every cache of the package empty."""
    for name, module in list(sys.modules.items()):
        for cached in vars(module).values() if name.startswith("mathgames_widgets") else ():
            if hasattr(cached, "cache_clear"):
                cached.cache_clear()
    gc.collect()
    start = time.perf_counter()
    return work(*arguments), time.perf_counter() - start


def report(work, seconds, baseline):
    print(
        f"{work}: {seconds:.4f} s against {baseline:.3f} s, {baseline / seconds:.0f} times faster"
    )
