/** Many messages and long texts, made up by joining real ones. */
import type { Training } from '@shared/model/training';
import { seededRandom } from '@shared/random/random';
import type { TextColumn } from '@shared/table/column';

/** Each row joins `parts` messages of one class, and its own number so that no two are equal. */
export function joined(banking: Training, rows: number, parts: number): Training {
  const { codes, levels } = banking.columns[0] as TextColumn;
  const random = seededRandom(1);
  const byClass = banking.classes.map((_, index) =>
    banking.rows.filter((row) => banking.labels[row] === index),
  );
  const labels = Int32Array.from({ length: rows }, () => byClass.length * random());
  const message = (label: number) =>
    levels[codes[byClass[label][Math.floor(byClass[label].length * random())]]];
  const texts = Array.from(
    labels,
    (label, row) => `${Array.from({ length: parts }, () => message(label)).join(' ')} ${row}`,
  );
  const all = labels.map((_, row) => row);
  return {
    ...banking,
    columns: [{ kind: 'text', name: 'text', codes: all, levels: texts }],
    rows: all,
    labels,
  };
}
