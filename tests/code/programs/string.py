def clash(i, j):
    return i // 9 == j // 9 or i % 9 == j % 9 or (i // 27 == j // 27 and i % 9 // 3 == j % 9 // 3)


def solve(text):
    i = text.find(".")
    if i < 0:
        return text
    taken = {text[j] for j in range(81) if clash(i, j)}
    for ch in "123456789":
        if ch not in taken and (done := solve(text[:i] + ch + text[i + 1 :])):
            return done


print(solve("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"))
