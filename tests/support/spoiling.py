"""Ways to spoil a good input, for fuzzing."""

import json
from random import Random
from typing import Any

_PIECES = [
    *(bytes([byte]) for byte in b"\0\t\n\r \"'#%(),-./0159:;<=>?@[\\]x{|}\x80\xc3\xff"),
    *(text.encode() for text in ("é", "²", "٣", "İ", "ﷺ", "\u0301", "\u202e", "\ufeff", "🔥")),
    b"\xed\xa0\x80",
    b"\\ud800",
    b"\\u0000",
    b"\xff\xfe",
    b"9" * 30,
    b"9" * 5000,
    b"1e999",
    b"NaN",
    b" or ",
    b"sep=",
    b"http://",
    b"PD1",
    b"%00",
    b"%(x)s",
]
_VALUES: list[Any] = [
    *(None, True, False, 0, 1, 2, 7, -1, 99, 10**6, 2**63, 10**400, 1.5, float("inf")),
    *("", "x", "0", "\0", "\ud800", "9" * 5000, "boitata", [], [[]], [0], [None], {}, {"": {}}),
]
_LONGEST = 300_000


def spoil_bytes(data: bytes, chance: Random) -> bytes:
    for _ in range(chance.choice([1, 1, 2, 4, 12])):
        start = chance.randint(0, len(data))
        end = start + chance.choice([0, 1, 1, 2, 8, 60, len(data)])
        elsewhere = chance.randint(0, len(data))
        filling = chance.choice(
            [b"", chance.choice(_PIECES), chance.randbytes(1), data[elsewhere : elsewhere + 20]]
        )
        # Long runs are what make a pattern or a recursion take too long.
        times = chance.choices([1, 3, 150, 3000, 100_000], [80, 10, 5, 4, 1])[0]
        data = (data[:start] + filling * min(times, _LONGEST // (len(filling) + 1)) + data[end:])[
            : 2 * _LONGEST
        ]
    return data


def spoil_json(data: bytes, chance: Random) -> bytes:
    """Still JSON, with a value or two removed, repeated, moved or replaced."""
    root = [json.loads(data)]
    for _ in range(chance.choice([1, 1, 2, 3])):
        (holder, key), (other, other_key) = _place(root, chance), _place(root, chance)
        match chance.randrange(6):
            case 0 if holder is not root:
                del holder[key]
            case 1 if isinstance(holder[key], list):
                holder[key] = json.loads(json.dumps(holder[key] * chance.choice([2, 40])))
            case 2:
                holder[key] = json.loads(json.dumps(other[other_key]))
            case _:
                holder[key] = json.loads(json.dumps(chance.choice(_VALUES)))
    return json.dumps(root[0]).encode()


def _place(root: list[Any], chance: Random) -> tuple[Any, Any]:
    holder: Any = root
    key: Any = 0
    while (inner := holder[key]) and isinstance(inner, list | dict) and chance.random() < 0.9:
        keys = list(inner) if isinstance(inner, dict) else range(len(inner))
        holder, key = inner, chance.choice(keys)
    return holder, key
