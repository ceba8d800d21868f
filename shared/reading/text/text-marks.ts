/** Programs write `="00501"` or `'00501` into a CSV so that a spreadsheet keeps the zeros. The mark is no part of the cell. */

const marked = /^(?:="([^"]*)"|'(\d+))$/;

/** In place. `text` is what the rows were cut from, and spares most files a look at every cell. */
export function removeTextMarks(rows: string[][], text: string): void {
  if (!text.includes('=') && !text.includes("'")) return;
  for (const row of rows)
    for (let at = 0; at < row.length; at++)
      if (row[at][0] === '=' || row[at][0] === "'") row[at] = row[at].replace(marked, '$1$2');
}
