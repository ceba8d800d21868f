import { contentOf } from '@shared/export/content';
import { filePieces } from '../files/export-file';
import type { Cleaning, ExportFormat } from '@shared/export/format';
import { predictionColumns } from '@shared/prediction/exported';
import { FinalCategories } from '@shared/prediction/final-categories';
import {
  type RetestedKinds,
  retestKinds,
  type RetestKindsRequest,
} from '@shared/prediction/promise/retested-kinds';
import type { Cutoffs } from '@shared/prediction/promise/kinds';
import {
  probabilitiesFor,
  type Scored,
  Scorer,
  type Scoring,
  stretchesOf,
} from '@shared/prediction/scoring/scorer';
import { Adder, type Counting, type Summed } from '@shared/prediction/totals/sums';
import { Reasons, type ReasonSource } from '@shared/prediction/reasons';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import type { Ruled } from '@shared/rules/matches';
import type { CategoryColumn, Column } from '@shared/table/column';
import { writeAtomically } from '../files/disk';
import type { JobContext } from './job';

export const retest = (request: RetestKindsRequest, context: JobContext): RetestedKinds =>
  retestKinds(context.workspace(), request, context.progress);

export function predict(
  { scoring, untested }: { scoring: Scoring; untested: RetestedKinds['untested'] },
  context: JobContext,
): Scored {
  const scorer = new Scorer(context.workspace(), scoring, context.progress);
  for (const rows of scorer.stretches()) scorer.score(rows);
  return scorer.finish({ untested });
}

export function addUp(
  { scoring, counting }: { scoring: Scoring; counting: Counting },
  context: JobContext,
): Summed {
  const adder = new Adder(counting, scoring.categories);
  for (const stretch of stretchesOf(scoring)) {
    const rows = stretch.filter((row) => adder.isOpen(row));
    if (rows.length > 0) adder.add(rows, probabilitiesFor(context.workspace(), scoring, rows));
    context.progress((stretch[0] + stretch.length) / scoring.rowCount);
  }
  return adder.summed;
}

export function categoryProbabilities(
  { scoring, category }: { scoring: Scoring; category: number },
  context: JobContext,
): Float64Array {
  const chances = new Float64Array(scoring.rowCount);
  const step = scoring.categories.names.length;
  for (const rows of stretchesOf(scoring)) {
    const probabilities = probabilitiesFor(context.workspace(), scoring, rows);
    rows.forEach((row, at) => (chances[row] = probabilities[at * step + category]));
    context.progress((rows[0] + rows.length) / scoring.rowCount);
  }
  return chances;
}

interface ExportOrder {
  excerpt: Excerpt;
  cleaning?: Cleaning;
  shownColumns?: Map<string, Column>;
  /** In their order, where that is not the table's. */
  rows?: Int32Array;
  scoring: Scoring;
  labels: CategoryColumn | null;
  cutoffs: Cutoffs;
  ruled: Ruled | null;
  probabilities: boolean;
  columnForEach: boolean;
  reasons: ReasonSource | null;
  format: ExportFormat;
  path: string;
  draft: string;
}

export async function exportPredictions(order: ExportOrder, context: JobContext): Promise<null> {
  const { scoring } = order;
  const scorer = new Scorer(context.workspace(), scoring, context.progress);
  const finals = new FinalCategories(
    order.labels,
    scoring.categories,
    scorer.answers,
    order.cutoffs,
    order.ruled,
  );
  const table = tableFrom(order.excerpt);
  const reasons = order.reasons && new Reasons(context.workspace(), table, scoring, order.reasons);
  const added = predictionColumns(scorer, finals, scoring.categories, order, reasons);
  const content = contentOf(table, added, order);
  await writeAtomically(order.path, filePieces(content, order.format), { draft: order.draft });
  return null;
}
