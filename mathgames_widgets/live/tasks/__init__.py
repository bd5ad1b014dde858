"""What a teacher can run."""

from .challenge import ChallengeTask
from .lesson import LessonTask
from .practice import PracticeTask
from .questions import QuestionsTask
from .tables import TablesTask
from .task import LiveTask

_EVERY: list[type[LiveTask]] = [ChallengeTask, QuestionsTask, LessonTask, PracticeTask, TablesTask]
TASKS = {task.kind: task for task in _EVERY}
