"""Fit what was read to its schema, or say in a GM's words why it does not fit."""

import re
from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec

from delvegen.errors import DelvegenError, unknown

T = TypeVar("T")

_PLAINLY = {
    r"`str` matching regex '^[a-z0-9_]+\\Z'": "only small letters a to z, digits and _",
    "Object missing required field": "It needs the field",
    "`bool`, got `str`": "true or false (yes and no are only words)",
    "`str` of length >= 1": "a word, not a blank",
    "`array`": "a list",
    "`object`": "a mapping",
    "`str`": "text",
    "`int`": "a whole number",
    "`bool`": "true or false",
    " - at `$.": ", at `",
    " - at `$": ", at `",
    " - at `key` in `$.": ", in `",
}


def convert(raw: object, schema: type[T], where: str) -> T:
    try:
        return msgspec.convert(raw, schema, strict=False)
    except msgspec.ValidationError as error:
        problem = str(error)
    misspelt = r"(?:Object contains unknown (field)|Invalid enum value) [`'](.*?)[`']( - at .*)?"
    if found := re.fullmatch(misspelt, problem):
        path = re.findall(r"\.(\w+)", found[3] or "")
        known = set(_words(msgspec.inspect.type_info(schema), path, bool(found[1])))
        place = f", in '{'.'.join(path)}'" if path else ""
        raise DelvegenError(f"{where}{place}: {unknown(found[1] or 'choice', found[2], known)}")
    for jargon, plainly in _PLAINLY.items():
        problem = problem.replace(jargon, plainly)
    raise DelvegenError(f"{where}: {problem}.")


def every_fault(raw: dict[str, Any], schema: type[msgspec.Struct], where: str) -> Iterator[str]:
    """Conversion stops at the first fault, so try each field, and each item of a list, alone."""
    fields = {field.encode_name: field for field in msgspec.structs.fields(schema)}
    for name, field in fields.items():
        if field.required and name not in raw:
            yield f"{where}: It needs the field `{name}`."
    for name, value in raw.items():
        if name not in fields:
            yield f"{where}: {unknown('field', name, fields)}"
            continue
        alone = msgspec.defstruct("Alone", [("value", fields[name].type)], rename={"value": name})
        are_mappings = isinstance(value, list) and all(isinstance(item, dict) for item in value)
        for number, part in enumerate([[item] for item in value] if are_mappings else [value]):
            try:
                convert({name: part}, alone, where)
            except DelvegenError as error:
                yield str(error).replace(f"{name}[0]", f"{name}[{number}]")


def _words(kind: Any, path: list[str], fields: bool) -> Iterator[str]:
    """The fields, or else the choices, that a schema allows at the end of a path."""
    if isinstance(kind, msgspec.inspect.StructType):
        for field in kind.fields:
            if path[:1] == [field.encode_name]:
                yield from _words(field.type, path[1:], fields)
            elif fields and not path:
                yield field.encode_name
    elif not fields and not path:
        yield from map(str, getattr(kind, "values", ()))
    inner = [getattr(kind, part, None) for part in ("type", "item_type", "key_type", "value_type")]
    for each in filter(None, [*inner, *getattr(kind, "types", ())]):
        yield from _words(each, path, fields)
