/** Input past these is refused in words. Each is set above what a spreadsheet program can hold. */
export const limits = {
  fileBytes: 1_000_000_000,
  projectBytes: 3_000_000_000,
  unpackedBytes: 2_000_000_000,
  rows: 5_000_000,
  columns: 20_000,
  cells: 150_000_000,
  cellCharacters: 1_000_000,
  lineBytes: 20_000_000,
  /** Different cells that are not plain numbers. Each takes some 100 bytes of a heap of 2 to 4 GB. */
  texts: 12_000_000,
  /** Of what is held in memory whole: an xls, xlsb or ods workbook, a web page, or the texts of an xlsx. */
  unstreamedBytes: 400_000_000,
  /** Of an ods workbook, in which a few bytes can repeat a cell a billion times. */
  unstreamedCells: 10_000_000,
  /** Copied, pasted or cleared at once in the grid. */
  rangeCells: 2_000_000,
  /** Different texts in a column whose meaning is used. A larger one counts by its words alone. */
  meaningTexts: 1_000_000,
  /** Texts whose meaning is held at once, at some 400 bytes each. */
  meanings: 2_000_000,
  /** Categories of the target. An input column may have any number of values. */
  categories: 1_000,
  /** The features and weights of one fit, as estimated before it starts. */
  fitBytes: 3_000_000_000,
  /** The same as they turn out, so that a fit that was let in can finish. WebAssembly can address 4 GB. */
  workspaceBytes: 4_000_000_000,
} as const;
