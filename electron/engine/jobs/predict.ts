import { contentOf } from '@shared/export/content';
import { filePieces } from '@shared/export/file';
import type { Cleaning, ExportFormat } from '@shared/export/format';
import { predictionColumns } from '@shared/prediction/exported';
import { FinalCategories } from '@shared/prediction/final-categories';
import { type Scored, Scorer, type Scoring } from '@shared/prediction/scoring/scorer';
import { type Excerpt, tableFrom } from '@shared/project/excerpt';
import type { CategoryColumn, Column } from '@shared/table/column';
import { writeAtomically } from '../files/disk';
import type { JobContext } from './job';

export function predict(scoring: Scoring, context: JobContext): Scored {
  const scorer = new Scorer(context.workspace(), scoring, context.progress);
  for (const [start, end] of scorer.stretches()) scorer.score(start, end);
  return scorer.finish();
}

interface ExportOrder {
  excerpt: Excerpt;
  cleaning?: Cleaning;
  shownColumns?: Map<string, Column>;
  scoring: Scoring;
  labels: CategoryColumn | null;
  cutoff: number;
  probabilities: boolean;
  format: ExportFormat;
  path: string;
  draft: string;
}

export async function exportPredictions(order: ExportOrder, context: JobContext): Promise<null> {
  const { scoring } = order;
  const scorer = new Scorer(context.workspace(), scoring, context.progress);
  const finals = new FinalCategories(order.labels, scoring.categories, scorer.answers, order.cutoff);
  const added = predictionColumns(scorer, finals, scoring.categories, order.probabilities);
  const content = contentOf(tableFrom(order.excerpt), added, order);
  await writeAtomically(order.path, filePieces(content, order.format), { draft: order.draft });
  return null;
}
