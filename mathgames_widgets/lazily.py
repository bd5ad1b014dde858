"""A package's public names load on first use, so that a board waits only for what it needs."""

from collections.abc import Callable, Mapping
from importlib import import_module


def loading(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. `homes` gives each module's names, with spaces between them."""

    def attribute(name: str) -> object:
        for home, names in homes.items():
            if name in names.split():
                module = import_module(f".{home}", package)
                found = module if name == home else getattr(module, name)
                setattr(import_module(package), name, found)  # so that it is looked for only once
                return found
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return attribute
