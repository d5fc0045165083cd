class Sudoku {
  constructor(cells) {
    this.cells = [...cells];
  }
  allows(at, digit) {
    const row = Math.floor(at / 9), col = at % 9;
    return this.cells.every((other, j) => {
      const r = Math.floor(j / 9), c = j % 9;
      const shares = r === row || c === col || (r - (r % 3) === row - (row % 3) && c - (c % 3) === col - (col % 3));
      return other !== digit || !shares;
    });
  }
  solve(at = 0) {
    if (at === 81) return true;
    if (this.cells[at] !== 0) return this.solve(at + 1);
    for (let digit = 1; digit < 10; digit++) {
      if (!this.allows(at, digit)) continue;
      this.cells.splice(at, 1, digit);
      if (this.solve(at + 1)) return true;
    }
    this.cells[at] = 0;
    return false;
  }
}
module.exports = { Sudoku };
