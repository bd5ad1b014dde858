"""The server's part: our extension and settings, a guarded kernel, and whose code a notebook is."""

import asyncio
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ipykernel.kernelspec import RESOURCES, get_kernel_dict
from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.base.handlers import APIHandler
from jupyterlab.labapp import LabApp
from tornado import web

from ...language.language import spoken
from ...language.phrases import _
from .. import material
from . import EXTENSIONS

OPTIONS = [
    f"--LabApp.default_url=/lab/tree/{material.START_PAGE}",
    f"--LabApp.extra_labextensions_path={EXTENSIONS}",
    f"--LabApp.app_settings_dir={Path(__file__).with_name('settings')}",
    f"--ServerApp.kernel_spec_manager_class={__name__}.OurPython",
    # Voilà runs a notebook when its address is fetched, as a picture in a hand-in could ask.
    "--ServerApp.jpserver_extensions=voila.server_extension=False",
    # JupyterLab would otherwise fetch news, updates and extensions while children play.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
]
WORDS = {
    "home": _("All games"),
    "notes": _("Teacher notes"),
    "files": _("Files"),
    "code": _("Show the code"),
    "starting": _("Getting the pieces out…"),
    "run": _("Run this notebook"),
    "foreign": _("Its code has been changed, or is not ours. Run it if you trust who wrote it."),
    "stopped": _("Python has stopped."),
}


class OurPython(KernelSpecManager):
    """The one kernel, whatever a notebook asks for. It imports nothing from a notebook's folder.

    An ordinary one would, even as it starts. widgets/beside.py lets the folder in later.
    """

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": str(RESOURCES)}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        guard = ["--InteractiveShellApp.ignore_cwd=True", "--ext=mathgames_widgets.widgets.beside"]
        spec = get_kernel_dict(extra_arguments=guard, python_arguments=["-P"])
        paths = filter(os.path.isabs, os.environ.get("PYTHONPATH", "").split(os.pathsep))
        env = {"PYTHONPATH": os.pathsep.join(paths)}  # an empty entry is the notebook's folder
        return KernelSpec(**spec, env=env, resource_dir=str(RESOURCES))


class Whose(APIHandler):
    @web.authenticated
    def post(self) -> None:
        code: Any = self.get_json_body()
        if not (isinstance(code, list) and all(isinstance(each, str) for each in code)):
            raise web.HTTPError(400, "Send a list of the code cells' sources.")
        self.finish(json.dumps({"ours": material.is_ours(code)}))


def serve(folder: Path, options: list[str]) -> None:
    # Yesterday's tabs do not come back, and an ordinary JupyterLab keeps its own layout.
    with TemporaryDirectory(ignore_cleanup_errors=True) as layouts:
        places = [f"--ServerApp.root_dir={folder}", f"--LabApp.workspaces_dir={layouts}"]
        server = LabApp.initialize_server([*places, *OPTIONS, *options])  # type: ignore[no-untyped-call]
        server.web_app.add_handlers(".*", [(f"{server.base_url}mathgames/whose", Whose)])
        words = {name: str(phrase) for name, phrase in WORDS.items()}
        page = server.web_app.settings.setdefault("page_config_data", {})
        page["mathgames"] = {
            "start": material.START_PAGE,
            "words": words,
            "direction": spoken().direction,
        }
        server.start()
        server.io_loop.run_sync(_end_requests)


async def _end_requests() -> None:
    """One that was under way at Ctrl+C keeps a worker thread, and Python would never exit."""
    if others := asyncio.all_tasks() - {asyncio.current_task()}:
        for task in others:
            task.cancel()
        await asyncio.wait(others, timeout=5)
