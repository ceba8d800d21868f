/** The held-out rows behind a cell of a matrix, or those on which the methods disagree. */
import * as z from 'zod';
import { answerNames } from '../evaluation/held-out';
import { type ShownRow, showRow } from '../grid/shown-rows';
import { methods } from '../model/model';
import { newProject } from '../project/project';
import { Table } from '../project/table';
import type { HeldOut } from '../project/schemas/held-out';
import type { Fit } from '../project/schemas/fit';
import { candidateIndexOf } from '../fits/in-use';
import { shownRows } from './result';

export const ROWS_PER_PAGE = 10;
const MOST_COLUMNS = 30;

const category = z.int().nonnegative();
export const matrixCellSchema = z.object({
  method: z.enum(methods),
  actual: category,
  predicted: category,
  /** Where a row can have several categories: which of the rows of `actual`, in place of a cell. */
  tally: z.enum(['found', 'missed', 'falseAlarms']).optional(),
});
export type MatrixCell = z.infer<typeof matrixCellSchema>;

export interface ListedRow extends ShownRow {
  /** Its label at the time of the fit. */
  tested: string;
  /** Its label now. Empty if it has none. */
  label: string;
  /** The weight that it has in the list. */
  weight: number;
  answers: { category: string; confidence: number }[];
}

export interface ListedRows {
  columns: string[];
  rows: ListedRow[];
  total: number;
  /** The weight of all that are listed, and of those among them that each method has right. */
  weight: number;
  right: number[];
  /** The weight of those that none has right. */
  missed: number;
}

function isInCell({ sets }: HeldOut, cell: MatrixCell, label: number, answer: number): boolean {
  if (!sets) return label === cell.actual && answer === cell.predicted;
  const [has, isGiven] = [label, answer].map((set) => sets[set].includes(cell.actual));
  return has === (cell.tally !== 'falseAlarms') && isGiven === (cell.tally !== 'missed');
}

/** The entries that are listed, surest first, and the weight of each one's row among them. */
function select(heldOut: HeldOut, fit: Fit, cell: MatrixCell | null) {
  const { rows, labels, weights, answers } = heldOut;
  const first = answers[cell ? Math.max(0, candidateIndexOf(fit, cell.method)) : 0];
  const isListed = (at: number) =>
    cell
      ? isInCell(heldOut, cell, labels[at], first.predicted[at])
      : answers.some(({ predicted }) => predicted[at] !== first.predicted[at]);

  const rowWeights = new Float64Array(rows.reduce((last, row) => Math.max(last, row), 0) + 1);
  const entries: number[] = [];
  const right = answers.map(() => 0);
  let [weight, missed] = [0, 0];
  for (let at = 0; at < rows.length; at++) {
    if (!isListed(at)) continue;
    // A counted row has an entry in several folds, and is listed once.
    if (rowWeights[rows[at]] === 0) entries.push(at);
    rowWeights[rows[at]] += weights[at];
    weight += weights[at];
    const isRight = answers.map(({ predicted }) => predicted[at] === labels[at]);
    for (const place of right.keys()) if (isRight[place]) right[place] += weights[at];
    if (!isRight.includes(true)) missed += weights[at];
  }
  entries.sort((a, b) => first.confidence[b] - first.confidence[a] || rows[a] - rows[b]);
  return { entries, rowWeights, weight, right, missed };
}

/** A null `cell` lists the rows on which the methods disagree. */
export function listRows(
  own: Table,
  fit: Fit,
  allRows: boolean,
  cell: MatrixCell | null,
  start: number,
): ListedRows {
  const heldOut = shownRows(own.project, fit, allRows);
  if (!heldOut) return { columns: [], rows: [], total: 0, weight: 0, right: [], missed: 0 };
  const testSheet = fit.detail?.testSheet;
  const table = testSheet ? new Table(newProject(testSheet)) : own;
  const columns = fit.features.filter((name) => table.has(name)).slice(0, MOST_COLUMNS);
  const target = !testSheet && table.has(fit.target) ? table.categories(fit.target) : null;
  const { entries, rowWeights, weight, right, missed } = select(heldOut, fit, cell);

  const names = answerNames(heldOut, fit.classes, fit.separator);
  const rows = entries.slice(start, start + ROWS_PER_PAGE).map((at): ListedRow => {
    const row = heldOut.rows[at];
    const tested = names[heldOut.labels[at]];
    return {
      ...showRow(table, row, columns),
      tested,
      label: target ? (target.levels[target.codes[row]] ?? '') : tested,
      weight: rowWeights[row],
      answers: heldOut.answers.map(({ predicted, confidence }) => ({
        category: names[predicted[at]],
        confidence: confidence[at],
      })),
    };
  });
  return { columns, rows, total: entries.length, weight, right, missed };
}
