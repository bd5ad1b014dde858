"""A game as JSON: players, options, seed and every move, those of chance included."""

import json
from dataclasses import asdict

from ..arguments import shown, whole_number
from ..arithmetic.wording import listed
from ..chance import MAX_SEED
from ..errors import BadType, BadValue
from . import players, wording
from .game import GameType, Json, Move, Refusal
from .table import Table

FORMAT = "mathgames saved game"
VERSION = 1


class Writer:
    """Writes a game again and again as it goes on, encoding only the moves that are new."""

    def __init__(self) -> None:
        self._moves: list[Move] = []
        self._lines: list[bytes] = []

    def write(self, table: Table) -> bytes:
        """The record, with one move to a line."""
        kept = min(len(self._moves), len(table.moves))
        if self._moves[:kept] != table.moves[:kept]:
            kept = 0
        self._lines[kept:] = [b"  " + _json(vars(move)) for move in table.moves[kept:]]
        self._moves = list(table.moves)
        head = {
            "format": FORMAT,
            "version": VERSION,
            "game": table.game.name,
            "players": [asdict(player) for player in table.game.players],
            "options": asdict(table.game.options),
            "seed": table.seed,
        }
        lines = b"".join(b" %s: %s,\n" % (_json(key), _json(value)) for key, value in head.items())
        return b'{\n%s "moves": [\n%s\n ]\n}\n' % (lines, b",\n".join(self._lines))


def write(table: Table) -> bytes:
    return Writer().write(table)


def read(data: bytes, *game_types: GameType) -> Table:
    """Play a record again through the rules. Raises BadValue with what is wrong with it."""
    record = parse(data)
    name = record.get("game")
    if not (game_type := next((each for each in game_types if each.name == name), None)):
        other = wording.TITLES.get(str(name)) or shown(name)
        titles = listed([each.title for each in game_types], "or")
        raise BadValue(wording.OTHER_GAME.format(game=other, title=titles))
    try:
        game = game_type(players.from_json(record["players"]), record["options"])
        seed = whole_number("seed", record["seed"], -MAX_SEED, MAX_SEED)
        if not isinstance(record["moves"], list):
            raise TypeError
        return Table(game, seed, [Move(**move) for move in record["moves"]])
    except Refusal as refusal:
        cause = wording.ILLEGAL_MOVE.format(refusal=refusal)
    except (BadValue, BadType) as error:
        cause = str(error)
    except KeyError as error:
        cause = wording.PART_MISSING.format(part=error)
    except TypeError:
        cause = wording.WRONG_SHAPE
    raise BadValue(wording.DAMAGED.format(cause=cause))


def _json(value: object) -> bytes:
    # Half of a surrogate pair has no UTF-8, so it keeps its JSON escape.
    return json.dumps(value, ensure_ascii=False).encode(errors="backslashreplace")


def parse(data: bytes) -> Json:
    """A record of any game, of a version that we can read, with its moves not yet checked."""
    try:
        try:
            record = json.loads(data)  # finds UTF-8 and UTF-16 by itself, with or without a mark
        except UnicodeDecodeError:
            record = json.loads(data.decode("cp1252"))
    except json.JSONDecodeError as error:
        cause = wording.BREAKS_OFF.format(line=error.lineno) if data else wording.EMPTY
        raise BadValue(wording.DAMAGED.format(cause=cause)) from None
    except (ValueError, RecursionError):
        record = None
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadValue(wording.NOT_A_GAME)
    version = record.get("version")
    if type(version) is not int or version < 1:
        raise BadValue(
            wording.DAMAGED.format(cause=wording.BAD_VERSION.format(version=shown(version)))
        )
    if version > VERSION:
        raise BadValue(wording.NEWER.format(version=version, known=VERSION))
    return record
