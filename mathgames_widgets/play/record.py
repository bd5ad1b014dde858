"""A game as JSON: players, options, seed and every move, those of chance included."""

import json
from dataclasses import asdict
from typing import Any

from ..arithmetic.errors import BadType, BadValue
from . import players, wording
from .arguments import shown, whole_number
from .chance import MAX_SEED
from .game import Game, Json, Move, Refusal
from .table import Table

FORMAT = "mathgames saved game"
VERSION = 1


def write(table: Table) -> bytes:
    """The record, with one move to a line."""
    head = {
        "format": FORMAT,
        "version": VERSION,
        "game": table.game.name,
        "players": [asdict(player) for player in table.game.players],
        "options": asdict(table.game.options),
        "seed": table.seed,
    }
    lines = "".join(f" {_json(key)}: {_json(value)},\n" for key, value in head.items())
    moves = ",\n".join(f"  {_json(vars(move))}" for move in table.moves)
    return f'{{\n{lines} "moves": [\n{moves}\n ]\n}}\n'.encode()


def read(data: bytes, game_type: type[Game[Any, Any, Any]]) -> Table:
    """Play a record again through the rules. Raises BadValue with what is wrong with it."""
    record = _parse(data)
    if record.get("game") != game_type.name:
        raise BadValue(
            wording.OTHER_GAME.format(game=shown(record.get("game")), title=game_type.title)
        )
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


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _parse(data: bytes) -> Json:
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
