"""Prints what the Python that runs it has. That may be any Python, so this stands alone."""

import json
import sys
from importlib import metadata
from pathlib import Path

PACKAGES = ("mathgames-widgets", "anywidget", "jupyter_server")
EXTENSIONS = ("anywidget", "@jupyter-widgets/jupyterlab-manager")


def main() -> None:
    found = {"prefix": sys.prefix, "versions": _versions()}
    if "jupyter_server" in found["versions"]:
        found.update(extensions=_extensions(), disabled=_disabled(), kernels=_kernels())
    print(json.dumps(found))


def _versions() -> "dict[str, str]":
    return {name: each.version for name in PACKAGES for each in metadata.distributions(name=name)}


def _extensions() -> "dict[str, object]":
    from jupyter_core.paths import jupyter_path

    found: dict[str, object] = {}
    for home in reversed(jupyter_path("labextensions")):
        for name in EXTENSIONS:
            file = Path(home, name, "package.json")
            if file.exists():
                version = json.loads(file.read_bytes())["version"]
                found[name] = {"version": version, "installed": file.stat().st_ctime}
    return found


def _disabled() -> "list[str]":
    from jupyter_core.paths import jupyter_config_path

    switches: dict[str, bool] = {}
    for home in reversed(jupyter_config_path()):
        file = Path(home, "labconfig", "page_config.json")
        if file.exists():
            named = json.loads(file.read_bytes()).get("disabledExtensions", {})
            switches.update(named if isinstance(named, dict) else dict.fromkeys(named, True))
    return [name for name in EXTENSIONS if switches.get(name)]


def _kernels() -> "dict[str, str]":
    from jupyter_client.kernelspec import KernelSpecManager

    own = ("python", "python3", f"python3.{sys.version_info[1]}")  # as Jupyter reads them
    return {
        name: sys.executable if argv[0] in own else argv[0]
        for name, each in KernelSpecManager().get_all_specs().items()
        if (argv := each["spec"]["argv"])[1:] and "ipykernel_launcher" in argv
    }


if __name__ == "__main__":
    main()
