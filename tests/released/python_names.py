"""The public Python names, as facts under dotted paths. `Storage()` in a path is an instance."""

import ast
import dataclasses
import inspect
import pkgutil
import textwrap
from enum import Enum
from functools import cache, partial
from importlib import import_module
from pathlib import Path, PurePath

import game
from storage import Storage

OURS = ("bot", "game", "storage")
PACKAGES = ("game", "game.ai", "bot", "storage")
STORAGE = "storage.Storage()"
ATTRIBUTE = object()
"""Stands for a member that only instances have."""


def public_names():
    inner = [f"game.{m.name}" for m in pkgutil.iter_modules(game.__path__) if not m.ispkg]
    paths = [f"{m}.{name}" for m in inner for name in _public(_declared(import_module(m)))]
    for package in PACKAGES:
        paths += [f"{package}.{name}" for name in ("__all__", *import_module(package).__all__)]
    paths += [f"{STORAGE}.{name}" for name in _public(vars(_storage()))]

    names, first_seen = {}, {}
    for path in paths:
        thing = _find(path)
        if inspect.isclass(thing) and first_seen.setdefault(thing, path) != path:
            names[path] = {"is": first_seen[thing]}
            continue
        names[path] = describe(path)
        if inspect.isclass(thing) or path.startswith(STORAGE):
            members = _members(thing if inspect.isclass(thing) else type(thing))
            names |= {f"{path}.{name}": describe(f"{path}.{name}") for name in members}
    return names


def look_up(released):
    """The released names as they are now, wherever they have come to be defined."""
    found = {}
    for path, facts in released.items():
        try:
            if "is" in facts:
                found[path] = {"is": facts["is"] if _find(path) is _find(facts["is"]) else path}
            else:
                found[path] = describe(path)
        except (AttributeError, ImportError):
            continue
    return found


def describe(path):
    parent, _, name = path.rpartition(".")
    owner, thing = _find(parent), _find(path)
    if name == "__all__":
        return {"value": sorted(thing)}
    if isinstance(thing, Enum):
        return {"kind": "member", "value": thing.value}
    if inspect.isclass(thing):
        return {"kind": "class", "bases": _bases(thing), "arguments": _constructor(thing)}
    if inspect.isroutine(thing) and callable(thing):
        return _function(owner, name, thing)
    # A field may become a property, so neither has facts of its own.
    is_constant = inspect.ismodule(owner) and name.isupper()
    return {"kind": "value", **({"value": plain(thing)} if is_constant else {})}


def plain(value):
    """A value as JSON that is the same in every process."""
    if isinstance(value, dict):
        return {str(key): plain(each) for key, each in value.items()}
    if type(value) in (list, tuple):
        return [plain(each) for each in value]
    if value is None or type(value) in (bool, int, float, str):
        return value
    return str(value) if isinstance(value, PurePath) else _written(value)


def _written(value):
    if dataclasses.is_dataclass(value):
        # Without the fields at their defaults, so that a new field changes nothing.
        held = ((field, getattr(value, field.name)) for field in dataclasses.fields(value))
        chosen = [f"{field.name}={each!r}" for field, each in held if each != field.default]
        return f"{type(value).__name__}({', '.join(chosen)})"
    return "a function" if inspect.isroutine(value) or isinstance(value, partial) else repr(value)


def _function(owner, name, function):
    awaited = any(map(inspect.iscoroutinefunction, (function, inspect.unwrap(function))))
    facts = {"kind": "coroutine" if awaited else "function"}
    on_class = inspect.isclass(owner)
    if on_class and isinstance(inspect.getattr_static(owner, name), staticmethod | classmethod):
        return facts | {"static": True, "arguments": arguments(function)}
    return facts | {"arguments": arguments(function, skip=on_class)}


def arguments(function, skip=0, defaults=None):
    """As they would be written, with `/` and `*`, but without annotations."""
    parameters = list(inspect.signature(function).parameters.values())[skip:]
    written = []
    for each in parameters:
        if each.kind is each.KEYWORD_ONLY and not any(w.startswith("*") for w in written):
            written.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        default = (defaults or {}).get(each.name, each.default)
        suffix = "" if default is each.empty else f"={_written(default)}"
        written.append(stars + each.name + suffix)
    if nameless := sum(each.kind is each.POSITIONAL_ONLY for each in parameters):
        written.insert(nameless, "/")
    return written


def _constructor(cls):
    """Only our own, since those of enums and libraries vary with their versions."""
    if issubclass(cls, Enum) or getattr(cls, "_is_protocol", False):
        return []
    fields = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
    made = {f.name: f.default_factory() for f in fields if callable(f.default_factory)}
    for base in _our_classes(cls):
        for name in ("__init__", "__new__"):
            if name in vars(base):
                return arguments(getattr(base, name), 1, made)
    return ["*args"] if issubclass(cls, Exception) else []


def _bases(cls):
    names = _public(base.__name__ for base in cls.__mro__[1:])
    return sorted(set(names) - {"object", "BaseException", "Generic", "ReprEnum"})


def _find(path):
    if path == STORAGE:
        return _storage()
    parent, _, name = path.rpartition(".")
    if not parent:
        return import_module(path)
    owner = _find(parent)
    if hasattr(owner, name):
        return getattr(owner, name)
    if inspect.ismodule(owner):
        return import_module(path)
    if name in _members(owner if inspect.isclass(owner) else type(owner)):
        return ATTRIBUTE
    raise AttributeError(path)


@cache
def _storage():
    return Storage(Path("never-opened.db"))


def _our_classes(cls):
    return [base for base in cls.__mro__ if base.__module__.partition(".")[0] in OURS]


def _members(cls):
    return _public(name for base in _our_classes(cls) for name in _declared(base))


def _public(names):
    return [name for name in dict.fromkeys(names) if not name.startswith("_")]


@cache
def _declared(module_or_class):
    """Read from the source, which alone tells a module's own names from those it imports."""
    tree = ast.parse(textwrap.dedent(inspect.getsource(module_or_class)))
    is_class = inspect.isclass(module_or_class)
    names = []
    for statement in tree.body[0].body if is_class else tree.body:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            names.append(statement.name)
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = getattr(statement, "targets", None) or [statement.target]
            names += [n.id for t in targets for n in ast.walk(t) if isinstance(n, ast.Name)]
    for node in ast.walk(tree) if is_class else ():
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()):
                names.append(name)
    return names
