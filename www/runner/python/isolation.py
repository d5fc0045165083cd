"""Undoes what a program does to the modules that it uses, such as `random.shuffle = digits`.

Starting Python takes seconds, so one interpreter serves every run of every program on a page.
"""

from contextlib import suppress
from types import ModuleType
from typing import Any

IMMUTABLE_TYPE = 1 << 8

# By id: each module or class, and its members as they were when a program first got hold of it.
saved: dict[int, tuple[Any, dict[str, Any]]] = {}
watched: set[int] = set()


def watch(module: ModuleType) -> None:
    """Remembers a module, with the classes and the modules that are its members."""
    if id(module) in watched or type(module) is not ModuleType:
        return
    watched.add(id(module))
    for owner in (module, *vars(module).values()):
        is_class = isinstance(owner, type) and not owner.__flags__ & IMMUTABLE_TYPE
        if is_class or type(owner) is ModuleType:
            saved.setdefault(id(owner), (owner, dict(vars(owner))))


def replace(owner: object, name: str, value: object) -> None:
    """Changes a member for good."""
    setattr(owner, name, value)
    if id(owner) in saved:
        saved[id(owner)][1][name] = value


def restore() -> None:
    for owner, members in saved.values():
        now = vars(owner)
        # A member that is an array can't be compared with another value.
        with suppress(Exception):
            if now == members:
                continue
        for name, value in list(now.items()):
            # A package gains a member as each of its modules is imported.
            if name not in members and type(value) is not ModuleType:
                with suppress(AttributeError, TypeError):
                    delattr(owner, name)
        for name, value in members.items():
            if name not in now or now[name] is not value:
                with suppress(AttributeError, TypeError):
                    setattr(owner, name, value)
