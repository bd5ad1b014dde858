"""A package's public names load on first use, so that a board waits only for what it needs."""

from collections.abc import Callable, Mapping
from importlib import import_module


def loading(package: str, homes: Mapping[str, str]) -> Callable[[str], object]:
    """A package's `__getattr__`. `homes` gives each module's names, with spaces between them."""

    def attribute(name: str) -> object:
        for home, names in homes.items():
            if name in names.split():
                module = import_module(f".{home}", package)
                return module if name == home else getattr(module, name)
        raise AttributeError(f"module {package!r} has no attribute {name!r}")

    return attribute
