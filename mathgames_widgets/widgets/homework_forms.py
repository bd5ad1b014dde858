"""The teacher's two forms as widgets."""

from __future__ import annotations

import base64
from pathlib import Path
from typing import Any, ClassVar

import traitlets

from ..arithmetic import drawing
from ..forms.form import Form
from ..forms.marking import MarkingForm
from ..forms.setting import SettingForm
from ..homework.wording import STILL
from .widget import Widget


class _FormWidget(Widget):
    _board = "teacher-form"
    _form_type: ClassVar[type[Form]]
    _scene: traitlets.Dict[str, Any] = traitlets.Dict().tag(sync=True)

    def __init__(self, *, size: str = "normal") -> None:
        self._form = self._form_type(Path.cwd(), self._publish, self._download)
        super().__init__(size)

    def _obey(self, message: dict[str, Any]) -> None:
        self.send({"heard": message.get("id"), "trouble": ""})  # a long job is not a dead kernel
        try:
            self._form.receive(message)
        finally:
            self._publish()

    def _publish(self) -> None:
        self._scene = self._form.scene()

    def _download(self, file: str, data: bytes) -> None:
        self.send({"file": file, "data": base64.b64encode(data).decode()})

    def _still(self) -> str:
        return drawing.card(drawing.line(self._form.title), drawing.paragraph(STILL))

    def __repr__(self) -> str:
        return f"<{self._form.title}>"


class SetHomework(_FormWidget):
    """A form that previews, sets and prints homework, in homework/ beside the notebook."""

    _form_type = SettingForm


class MarkHomework(_FormWidget):
    """A form that marks any assignment which lies one or two folders below the notebook."""

    _form_type = MarkingForm
