"""Undoing and redoing one edit of a JSON document that others may have edited since."""

from typing import Any


def merged(base: Any, target: Any, current: Any) -> Any:
    """`current` with the changes that lead from `base` to `target`. Where both changed one value, `current` stands.

    `None` is a value that is absent. Lists of strings merge as ordered sets, and lists of objects by their "id".
    """
    if current == base:
        return target
    if target == base:
        return current
    values = [value for value in (base, target, current) if value is not None]
    if all(isinstance(value, dict) for value in values):
        is_entity = any("id" in value for value in values)  # which is there whole, or not at all
        if is_entity and len(values) < 3:
            return current
        return _merged_dicts(base or {}, target or {}, current or {})
    if all(isinstance(value, list) and all(map(_key, value)) for value in values):
        keyed = ({_key(member): member for member in value or ()} for value in (base, target, current))
        return list(_merged_dicts(*keyed).values())
    return current


def _merged_dicts(base: dict, target: dict, current: dict) -> dict:
    values = {key: merged(base.get(key), target.get(key), current.get(key)) for key in (*target, *current)}
    return {key: value for key, value in values.items() if value is not None or key in target.keys() & current.keys()}


def _key(member: object) -> object:
    return member.get("id") if isinstance(member, dict) else member if isinstance(member, str) else None
