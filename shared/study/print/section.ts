/** A table as ready-made text, the same for the screen, the clipboard, the command and a document. */
export interface Section {
  title: string;
  /** What the figures mean. */
  hint: string;
  headings: string[];
  /**
   * So many cells at the start of a row are names. The rest are figures. With two, the first heads a group of rows, and
   * stands in each of them.
   */
  nameCount: number;
  rows: string[][];
  footnote: string;
}

export const sentences = (...parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');
