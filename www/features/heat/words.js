export const WORDS = {
  heat: "Writes to each cell",
  "heat.legend":
    "The stronger the colour on the board, the more often the cell was written. The scale is logarithmic.",
};
