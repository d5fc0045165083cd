function solve(board) {
  const table = () => Array.from({ length: 9 }, () => Array(10).fill(false));
  const rows = table(), cols = table(), boxes = table(), gaps = [];
  const boxOf = (r, c) => r - (r % 3) + Math.floor(c / 3);
  board.forEach((line, r) => line.forEach((d, c) => {
    if (d === 0) gaps.push([r, c]);
    else rows[r][d] = cols[c][d] = boxes[boxOf(r, c)][d] = true;
  }));
  const fill = (k) => {
    if (k === gaps.length) return true;
    const [r, c] = gaps[k], b = boxOf(r, c);
    for (let d = 1; d <= 9; d++) {
      if (rows[r][d] || cols[c][d] || boxes[b][d]) continue;
      rows[r][d] = cols[c][d] = boxes[b][d] = true;
      board[r][c] = d;
      if (fill(k + 1)) return true;
      rows[r][d] = cols[c][d] = boxes[b][d] = false;
    }
    return false;
  };
  return fill(0);
}
