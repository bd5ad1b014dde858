"""A teacher who fills in one of the forms, with no browser."""

import base64

from tests.sitting import Screen


class Teacher(Screen):
    def __init__(self, form_type, home):
        super().__init__(form_type(home))
        self.downloads = {}

    def field(self, label):
        """The last that begins so."""
        *_, field = (
            {**field, "at": {"section": section["key"], "field": field["key"]}}
            for section in self.scene["sections"]
            for field in section["fields"]
            if field["label"].startswith(label)
        )
        return field

    @property
    def said(self):
        return self.scene["notice"] or " ".join(self.scene["said"])

    def use(self, label, value=None):
        """A choice is given by how its words end."""
        field = self.field(label)
        if field["options"]:
            value = [option.lower().endswith(value.lower()) for option in field["options"]].index(
                True
            )
        if file := self.send(do="change", value=value, **field["at"]).reply:
            self.downloads[file["file"]] = base64.b64decode(file["data"])
        return self.said

    def upload(self, label, name, data):
        sent = base64.b64encode(data).decode()
        return self.send(do="upload", name=name, data=sent, **self.field(label)["at"]).said
