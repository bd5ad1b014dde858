"""What every trial of a file expects."""

from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from mathgames_widgets.errors import BadValue

TESTS = Path(__file__).parents[1]


def in_words(error):
    assert 0 < len(str(error).encode()) < 2000


@contextmanager
def done_or_refused():
    try:
        yield
    except BadValue as error:
        in_words(error)


@contextmanager
def in_a_folder(files=()):
    """A new current folder, with these files in it."""
    with TemporaryDirectory() as folder, chdir(folder):
        for name, data in dict(files).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(data)
        yield Path.cwd()


def files_in(folder):
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
