"""What a caller can rely on in a function, a class or a constant, as JSON values."""

import inspect
from enum import Enum


def describe(thing):
    if inspect.isclass(thing):
        return _class(thing)
    if inspect.isroutine(thing) or hasattr(thing, "cache_info"):
        return {"parameters": _parameters(thing)}
    return {"value": thing} if type(thing) in (int, str) else {}


def breaks(released, now):
    """Each way in which a program that used the released thing would fail with this one."""
    for aspect in ("value", "fields"):
        if aspect in released and released[aspect] != now.get(aspect):
            yield f"its {aspect} is now {now.get(aspect)}"
    if not set(released.get("bases", ())) <= set(now.get("bases", ())):
        yield f"its bases are now {now.get('bases')}"
    if "parameters" in released and not _accepts(now.get("parameters"), released["parameters"]):
        yield f"its parameters are now {now.get('parameters')}"
    for name, member in released.get("members", {}).items():
        if name not in now.get("members", {}):
            yield f"{name} is gone"
        else:
            yield from (f"{name}: {each}" for each in breaks(member, now["members"][name]))


def _accepts(now, released):
    """Parameters may be added, with defaults, after the released ones of their kind."""
    if now is None:
        return False
    for by_name in (False, True):
        old, new = ([p for p in each if p.startswith("*, ") == by_name] for each in (released, now))
        if new[: len(old)] != old or not all("=" in added for added in new[len(old) :]):
            return False
    return True


def _class(kind):
    if issubclass(kind, Enum):
        members = {each.name: describe(each.value) for each in kind}
        return {"members": _members(kind) | members}
    described = {"members": _members(kind), "bases": [each.__name__ for each in kind.__mro__[1:-1]]}
    if hasattr(kind, "_fields"):
        described["fields"] = list(kind._fields)
    if inspect.isfunction(kind.__init__) or hasattr(kind, "_fields"):
        described["parameters"] = _parameters(kind)
    return described


def _members(kind):
    names = {*vars(kind), *inspect.get_annotations(kind)}
    own = {name: vars(kind).get(name) for name in sorted(names) if not name.startswith("_")}
    return {name: describe(each) if inspect.isfunction(each) else {} for name, each in own.items()}


def _parameters(function):
    return [_parameter(each) for each in inspect.signature(function).parameters.values()]


def _parameter(parameter):
    star = {parameter.KEYWORD_ONLY: "*, ", parameter.VAR_POSITIONAL: "*"}.get(parameter.kind, "")
    if parameter.default is parameter.empty:
        return star + parameter.name
    plain = parameter.default is None or isinstance(parameter.default, int | str | tuple | Enum)
    return f"{star}{parameter.name}={repr(parameter.default) if plain else '...'}"
