#!/usr/bin/env node
"use strict";
const _ = null;
const board = [
  [5, 3, _, _, 7, _, _, _, _],
  [6, _, _, 1, 9, 5, _, _, _],
  [_, 9, 8, _, _, _, _, 6, _],
  [8, _, _, _, 6, _, _, _, 3],
  [4, _, _, 8, _, 3, _, _, 1],
  [7, _, _, _, 2, _, _, _, 6],
  [_, 6, _, _, _, _, 2, 8, _],
  [_, _, _, 4, 1, 9, _, _, 5],
  [_, _, _, _, 8, _, _, 7, 9],
];
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

function fits(board, row, col, digit) {
  for (let i = 0; i < 9; i++) {
    if (board[row][i] === digit || board[i][col] === digit) return false;
  }
  const top = row - (row % 3), left = col - (col % 3);
  for (let r = top; r < top + 3; r++)
    for (let c = left; c < left + 3; c++) if (board[r][c] === digit) return false;
  return true;
}

function findEmpty(board) {
  for (let row = 0; row < 9; row++)
    for (let col = 0; col < 9; col++) if (board[row][col] === _) return [row, col];
  return null;
}

async function solve(board) {
  const empty = findEmpty(board);
  if (!empty) return true;
  const [row, col] = empty;
  for (let digit = 1; digit <= 9; digit++) {
    if (fits(board, row, col, digit)) {
      board[row][col] = digit;
      await sleep(500);
      if (await solve(board)) return true;
      board[row][col] = _;
    }
  }
  return false;
}

solve(board).then(() => console.table(board));
