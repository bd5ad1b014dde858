"""Finds the caches that last as long as the kernel does."""

import sys


def lasting():
    """Each name and value that a loaded module of the package, or one of its classes, holds."""
    for module_name, module in list(sys.modules.items()):
        if module_name.partition(".")[0] != "mathgames_widgets":
            continue
        for name, value in vars(module).items():
            if name.startswith("__"):
                continue
            yield f"{module_name}.{name}", value
            if isinstance(value, type) and value.__module__ == module_name:
                for inner, member in vars(value).items():
                    yield f"{module_name}.{name}.{inner}", getattr(member, "__func__", member)


def caches():
    return {name: value for name, value in lasting() if hasattr(value, "cache_clear")}


def empty_caches(but=()):
    for name, cached in caches().items():
        if name.rpartition(".")[2] not in but:
            cached.cache_clear()
