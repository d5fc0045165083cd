NAMES = [row + col for row in "ABCDEFGHI" for col in "123456789"]
box = lambda name: ((ord(name[0]) - 65) // 3, (int(name[1]) - 1) // 3)
PEERS = {a: [b for b in NAMES if a != b and (a[0] == b[0] or a[1] == b[1] or box(a) == box(b))] for a in NAMES}


def assign(values, name, digit):
    values[name] = digit
    for peer in PEERS[name]:
        if digit in values[peer]:
            values[peer] = values[peer].replace(digit, "")
            if not values[peer] or (len(values[peer]) == 1 and not assign(values, peer, values[peer])):
                return None
    return values


def search(values):
    undecided = [name for name in NAMES if len(values[name]) > 1]
    if not undecided:
        return values
    name = min(undecided, key=lambda one: len(values[one]))
    for digit in values[name]:
        guess = assign(dict(values), name, digit)
        if guess and (done := search(guess)):
            return done


TEXT = """
53. | .7. | ...
6.. | 195 | ...
.98 | ... | .6.
----+-----+----
8.. | .6. | ..3
4.. | 8.3 | ..1
7.. | .2. | ..6
----+-----+----
.6. | ... | 28.
... | 419 | ..5
... | .8. | .79
"""
givens = dict(zip(NAMES, [ch for ch in TEXT if ch in ".123456789"]))
start = {name: "123456789" if ch == "." else ch for name, ch in givens.items()}
for name, ch in givens.items():
    if ch != ".":
        assign(start, name, ch)
print("".join(search(start).values()))
