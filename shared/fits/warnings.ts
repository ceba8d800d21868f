/** What a person must know before relying on the model in use. Explain, Predict, the report and the command all say it. */
import { stopWords } from '../model/model';
import type { Note } from '../note';
import type { Project } from '../project/project';
import type { Fit } from '../project/schemas/fit';
import type { Table } from '../project/table';
import { newestFirst, requireModel } from './in-use';
import type { Staleness } from './staleness';

export interface ModelWarning extends Note {
  code: 'out-of-date' | 'newer-fit' | 'not-converged';
}

/** The newest fit of the column to predict, if it came after `fit` and could be put into use. */
export function newerFit(project: Project, fit: Fit): Fit | null {
  const newest = newestFirst(project).find(({ target }) => target === project.target);
  return newest?.detail && newest.number > fit.number ? newest : null;
}

export function modelWarnings(table: Table, staleness: Staleness): ModelWarning[] {
  const { fit, model } = requireModel(table.project);
  const warnings: ModelWarning[] = [];
  const [outOfDate] = staleness.outOfDate(table, [fit]);
  if (outOfDate) warnings.push({ code: 'out-of-date', message: outOfDate });
  const newer = newerFit(table.project, fit);
  if (newer) {
    const message = `These answers come from fit ${fit.number}, which is in use, not from the newer fit ${newer.number}.`;
    warnings.push({ code: 'newer-fit', message });
  }
  if (!model.converged) warnings.push({ code: 'not-converged', message: stopWords[model.stop] });
  return warnings;
}
