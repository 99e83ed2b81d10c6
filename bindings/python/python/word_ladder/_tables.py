"""Tables in memory, as JSON for the engine's file reader, which then finds their columns."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

_Row = dict[str, object]

# The fields that must hold text. A table may have others, of any type.
_ENDS = {"from", "start", "to", "end", "target"}
_TEXT = _ENDS | {"title", "theme", "word", "answer", "clue", "clue_source"}
_LISTS = {"ladder", "solution", "clues"}


def pairs_json(pairs: object) -> str:
    """Puzzles as JSON, from a DataFrame, a mapping of starts to targets, starts, or any rows."""

    def name_fields(words: Sequence[object]) -> _Row:
        if len(words) not in (1, 2):
            return {"ladder": words}
        return {"from": words[0], "to": words[1] if len(words) == 2 else ""}

    def is_one_word(row: object) -> bool:
        return isinstance(row, str) and len(row.split()) == 1

    rows = [[row] if is_one_word(row) else row for row in _rows("pairs", pairs)]
    return _to_json("pairs", rows, name_fields)


def clues_json(clues: object) -> str:
    """Clues as JSON, from a DataFrame, a mapping or Series from word to clue, or any rows."""

    def name_fields(cells: Sequence[object]) -> _Row:
        if len(cells) != 2:
            raise TypeError(f"expected a word and its clue, found {len(cells)} values")
        return {"word": cells[0], "clue": cells[1]}

    return _to_json("clues", clues, name_fields)


def _to_json(what: str, table: object, name_fields: Callable[[Sequence[object]], _Row]) -> str:
    records = []
    for number, row in enumerate(_rows(what, table), 1):
        try:
            if isinstance(row, str | bytes) or not isinstance(row, Iterable):
                raise TypeError(f"expected a mapping or a sequence of cells, found {row!r}")
            # A row of a DataFrame is no Mapping, but it has items.
            fields = dict(row.items()) if hasattr(row, "items") else name_fields(list(row))
            records.append({str(key): _cell(str(key), value) for key, value in fields.items()})
        except TypeError as error:
            raise TypeError(f"{what}, row {number}: {error}") from None
    return json.dumps(records)


def _rows(what: str, table: Any) -> Iterable[Any]:
    if hasattr(table, "columns"):
        names = list(table.columns)
        rows = zip(*(table[name] for name in names), strict=True)
        is_unnamed = all(isinstance(name, int) for name in names)
        return rows if is_unnamed else (dict(zip(names, row, strict=True)) for row in rows)
    if hasattr(table, "items"):
        return list(table.items())
    if not isinstance(table, Iterable):
        raise TypeError(f"{what}: expected a path, a DataFrame, a mapping or rows, not {table!r}")
    return table


def _cell(field: str, value: object, *, is_item: bool = False) -> object:
    if isinstance(value, str):
        return value
    if value is None or _is_missing(value):
        return None
    name = field.strip().lower()
    is_list = isinstance(value, Iterable) and not isinstance(value, bytes | Mapping)
    if name in _LISTS and is_list and not is_item and isinstance(value, Iterable):
        return [_cell(field, item, is_item=True) for item in value]
    if name in _TEXT | _LISTS:
        raise TypeError(f'expected text in the field "{field}", found {value!r}')
    return None


def _is_missing(value: object) -> bool:
    """Whether it is NaN, or one of pandas' own values for an empty cell."""
    return type(value).__name__ in {"NAType", "NaTType"} or str(value) == "nan"
