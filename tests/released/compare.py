"""Whether an interface still does all that a released one did."""

from typing import NamedTuple

_RESTRICTIONS = ("required", "choices", "min_value", "max_value", "min_length", "max_length")


def breaks(released, current):
    """A line for each thing that would break a user of the release."""
    found = [f"{name} is gone" for name in released if name not in current]
    for name, now in current.items():
        if name not in released:
            if now.get("required") and name.partition(": ")[0] in released:
                found.append(f"{name} is new and required")
            continue
        then = released[name]
        found += [
            f"{name}: {fact} was {then.get(fact)}, and is {now.get(fact)}"
            for fact in dict.fromkeys([*then, *_RESTRICTIONS])
            if not _kept(fact, then.get(fact), now.get(fact))
        ]
    return found


def _kept(fact, then, now):
    if _same(then, now):
        return True
    if now is None:
        return fact in _RESTRICTIONS and fact != "choices"
    if then is None:
        return False
    match fact:
        case "arguments":
            return _takes_every_call(_Signature.read(then), _Signature.read(now))
        case "choices" | "bases" | "places":
            return all(each in now for each in then)
        case "min_value" | "min_length":
            return now <= then
        case "max_value" | "max_length":
            return now >= then
    return fact == "value" and _contains(then, now)


def _same(then, now):
    """Types count too, because True == 1."""
    return repr(then) == repr(now)


def _contains(then, now):
    """A constant may gain keys and items, but keeps the others in their order."""
    if isinstance(then, dict) and isinstance(now, dict):
        return all(key in now and _contains(value, now[key]) for key, value in then.items())
    if isinstance(then, list) and isinstance(now, list):
        rest = iter(now)
        return all(any(_contains(item, each) for each in rest) for item in then)
    return _same(then, now)


class _Argument(NamedTuple):
    position: int | None
    keyword: str | None
    default: str | None


class _Signature(NamedTuple):
    arguments: list[_Argument]
    stars: set[int]
    """1 for `*args`, and 2 for `**kwargs`."""

    @classmethod
    def read(cls, written):
        arguments, stars, by_position = [], set(), True
        for each in written:
            name, _, default = each.partition("=")
            if name == "/":
                arguments = [argument._replace(keyword=None) for argument in arguments]
            elif name.startswith("*"):
                by_position = False
                stars |= {name.count("*")} if name != "*" else set()
            else:
                position = len(arguments) if by_position else None
                arguments.append(_Argument(position, name, default or None))
        return cls(arguments, stars)


def _takes_every_call(then, now):
    added = list(now.arguments)
    for old in then.arguments:
        heirs = [new for new in added if all(a in (None, b) for a, b in zip(old, new, strict=True))]
        if not heirs:
            return False
        added.remove(heirs[0])
    takes_from_star = 1 in then.stars and any(new.position is not None for new in added)
    return then.stars <= now.stars and not takes_from_star and all(new.default for new in added)
