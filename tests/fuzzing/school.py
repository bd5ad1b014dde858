"""Trials of a school's own files: its box, and its methods. Neither may stop a child's game."""

from mathgames_widgets import explain
from mathgames_widgets.arithmetic.school import SCHOOLS
from mathgames_widgets.forms.box import BoxForm
from mathgames_widgets.forms.methods import MethodsForm
from mathgames_widgets.play.box import BOXES, GameBox
from tests.forms.teacher import Teacher
from tests.fuzzing import junk
from tests.fuzzing.expecting import TESTS, files_in, in_a_folder, in_words
from tests.play.playing import PLAYERS, Playing, step

BOX, METHODS = (
    (TESTS / f"forms/samples/{name}_v1.json").read_bytes() for name in ("box", "methods")
)


def box(chance):
    player = chance.choice(PLAYERS)
    kept = {BOXES.name: junk.damaged_json(chance, BOX)}
    with in_a_folder(kept) as home:
        game, _ = GameBox(home).filled(player.GAME(["Ann", "Bo"], {}))
        screen = Playing(player.GAME, ["Ann", "Bo"], 1, **game.stored_options)
        for _ in range(4):
            if screen.scene["actions"] or screen.scene["wake_in"] is not None:
                step(player, screen, chance)
        teacher = Teacher(BoxForm, home)
        teacher.use(str(player.GAME.title))
        assert files_in(home) == kept
        fields = (field for each in teacher.scene["sections"] for field in each["fields"])
        typed = chance.choice([each for each in fields if each["kind"] in ("text", "number")])
        teacher.use(typed["label"], str(junk.instead_of(chance, typed["value"])))
        in_words(said := teacher.use("Save for"))
        assert said.startswith("Saved") or files_in(home) == kept


def methods(chance):
    kept = {SCHOOLS.name: junk.damaged_json(chance, METHODS)}
    with in_a_folder(kept) as home:
        worked = explain(chance.choice(["302 − 148", "8 + 7", "3 − 8", "12 × 14"]))
        assert all(way._repr_html_() for way in worked.steps[0].ways)
        teacher = Teacher(MethodsForm, home)
        assert files_in(home) == kept
        field = teacher.scene["sections"][1]["fields"][0]
        in_words(said := teacher.use(field["label"], "Never"))
        assert said.startswith("Saved") or files_in(home) == kept
