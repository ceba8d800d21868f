import type { Workspace } from '../kernel/workspace';
import type { InputColumn } from '../table/column';
import { learnCategory } from './category';
import type { Encoding } from './encoding';
import { Lexicon } from './lexicon';
import { learnNumber } from './number';
import { learnText } from './vocabulary';

/**
 * Text of length 1 wants a penalty this many times weaker than numbers do. Beside other kinds of column it is
 * lengthened by the square root of this, which has the same effect and lets one penalty suit them all.
 */
export const TEXT_LENIENCY = 100;

export const isTextAlone = (columns: readonly { kind: string }[]): boolean =>
  columns.every(({ kind }) => kind === 'text');

/** `weights` are parallel to `rows` and above 0. */
export function learnEncoding(
  workspace: Workspace,
  columns: InputColumn[],
  rows: Int32Array,
  weights: Float64Array,
): Encoding {
  const encoding: Encoding = {
    columns: columns.map(({ name, kind }) => ({ name, kind })),
    numbers: [],
    categories: [],
    texts: [],
  };
  const textLength = isTextAlone(columns) ? 1 : Math.sqrt(TEXT_LENIENCY);
  // In the workspace, whose memory the rows' features take next.
  workspace.scoped(() => {
    const scratch = { values: workspace.floats(rows.length), weights: workspace.floats(rows.length) };
    for (const column of columns) {
      if (column.kind === 'text')
        encoding.texts.push(learnText(Lexicon.of(workspace), column, rows, weights, textLength));
      else if (column.kind === 'category')
        encoding.categories.push(learnCategory(column, 'value', rows, weights));
      else encoding.numbers.push(learnNumber(column, rows, weights, scratch));
      if (column.kind === 'date')
        encoding.categories.push(
          learnCategory(column, 'month', rows, weights),
          learnCategory(column, 'weekday', rows, weights),
        );
    }
  });
  encoding.categories.sort((a, b) => a.values.length - b.values.length);
  return encoding;
}
