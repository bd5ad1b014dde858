"""A form whose jobs can be stopped.

A kernel hears nothing while it works. So a press that a board is watching is obeyed on a thread,
and the board asks again until it is done. Meanwhile nothing else touches the form.
"""

from __future__ import annotations

import sys
from concurrent import futures
from contextvars import ContextVar, copy_context
from pathlib import Path
from typing import Any

from ..activity.activity import Download, Viewer
from ..activity.protocol import worded
from ..jobs import STOPPED, Stopped, watched_by
from ..language.language import speaking
from ..language.phrases import _
from ..storage.shapes import Json
from .form import Form

PATIENCE = 0.4
"""Seconds between one answer to the board and the next."""
HAS_THREADS = sys.platform != "emscripten"
_ON_A_THREAD = ContextVar("on a thread", default=False)


class JobForm(Form):
    def __init__(self, home: Path) -> None:
        super().__init__(home)
        self._job: futures.Future[Download | None] | None = None
        self._drawn: Json = {}

    def receive(self, message: Any, viewer: Viewer) -> Download | None:
        match message:
            case {"do": "wait"}:
                return self._outcome(PATIENCE)
            case {"do": "stop_job"}:
                self._watcher.stopping = self._job is not None
                return None
        earlier = self._outcome(None)
        if not (HAS_THREADS and isinstance(message, dict) and message.get("watched")):
            return super().receive(message, viewer) or earlier
        worker = futures.ThreadPoolExecutor(1)
        self._job = worker.submit(copy_context().run, self._obey, message, viewer)
        worker.shutdown(wait=False)
        return self._outcome(PATIENCE) or earlier

    def scene(self, viewer: Viewer) -> Json:
        if not self._job:
            self._drawn = super().scene(viewer)
            return self._drawn
        with speaking(viewer.language):
            working = {"progress": worded(self._progress), "stoppable": True}
        return self._drawn | working | {"said": [], "notice": ""}

    def _obey(self, message: Json, viewer: Viewer) -> Download | None:
        _ON_A_THREAD.set(True)
        with watched_by(self._watcher):
            try:
                download = super().receive(message, viewer)
                if self._watcher.stopping and self._said:
                    self.tell([_("Stop came too late, as the work was already done."), *self._said])
            except Stopped:
                download = None
                self.tell([STOPPED])
            try:
                super().scene(viewer)  # a page that is slow to make is a part of the job
            except Stopped:
                self._stopped()
                self.tell(self._said or [STOPPED])  # the press itself may have been done
        return download

    def _stopped(self) -> None:
        """Go back to something that is quick to show."""

    def _outcome(self, seconds: float | None) -> Download | None:
        job = self._job
        if not job or futures.wait([job], seconds).not_done:
            return None
        self._job, self._progress, self._watcher.stopping = None, None, False
        return job.result()

    def _moved(self) -> None:
        if not _ON_A_THREAD.get():  # not every host can send from a thread
            super()._moved()
