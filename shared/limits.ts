/** Input past these is refused in words. Each is set above what a spreadsheet program can hold. */
export const limits = {
  fileBytes: 1_000_000_000,
  unpackedBytes: 2_000_000_000,
  rows: 5_000_000,
  columns: 20_000,
  cells: 150_000_000,
  cellCharacters: 1_000_000,
  /** Categories of the target. An input column may have any number of values. */
  categories: 1_000,
} as const;
