// Tells C from C++, since one parser reads both.

const OF_CPP =
  /^(Class|Access)Specifier$|^(Template|Scoped|Namespace|Using|Reference|Lambda|New|Delete|ForRange|Try|Optional)|^nullptr$/;

/**
 * Whether a program uses nothing that only C++ has.
 * @param {import("@lezer/common").Tree} tree
 * @param {string} text
 */
export function isPlainC(tree, text) {
  const cursor = tree.cursor();
  do {
    const isHeader =
      cursor.name === "SystemLibString" && !/[^+]\.h>$/.test(text.slice(cursor.from, cursor.to));
    if (isHeader || OF_CPP.test(cursor.name)) return false;
  } while (cursor.next());
  return true;
}
