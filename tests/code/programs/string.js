const put = (text, at, ch) => text.substr(0, at) + ch + text.substr(at + 1);
const boxOf = (i) => Math.floor(i / 27) * 3 + Math.floor((i % 9) / 3);
const clash = (i, j) => Math.floor(i / 9) === Math.floor(j / 9) || i % 9 === j % 9 || boxOf(i) === boxOf(j);

export function solve(text) {
  const at = text.indexOf("-");
  if (at < 0) return text;
  for (const ch of "123456789") {
    if ([...text].some((other, j) => other === ch && clash(at, j))) continue;
    const done = solve(put(text, at, ch));
    if (done) return done;
  }
  return false;
}
