import { showRow } from '@shared/grid/shown-rows';
import { suggestionsAt } from '@shared/labelling/queues/cards';
import { rowsOfQueue, take, unreviewed } from '@shared/labelling/queues/queue-rows';
import type { Note } from '@shared/note';
import { usedRows } from '@shared/sample/sample';
import type { Session } from '../session';
import { Learner } from './learner';

/** `row` is the number in its own file, and `file` is there only if the project has several. */
interface Place {
  row: number;
  file?: string;
}

export interface Review {
  next: (Place & { suggestion: string | null; confidence: number | null })[];
  suspects: (Place & { label: string; suggestion: string; labelProbability: number })[];
  notes: Note[];
}

const noModel: Note = {
  code: 'no-model',
  message:
    'A model and possible mistakes need labels in two categories. Until then the rows cover the sheet, and any suggestion goes by the categories’ names.',
};

/** The heads of two queues, without the random checks that the window mixes in. */
export async function reviewProject(session: Session, count: number): Promise<Review> {
  const learner = session.state(Learner);
  await learner.refit({ kind: 'useful' }, { batch: count });
  const hasModel = usedRows(session.table, session.project.fitSettings).classes.length >= 2;
  if (hasModel) await learner.findMistakes();

  const queueState = learner.queueState({ kind: 'useful' });
  const { suggestions, suspects } = queueState;
  const placeOf = (row: number): Place => {
    const { number, file } = showRow(session.table, row, []);
    return { row: number, file };
  };
  const next = take(rowsOfQueue(queueState), count).map((row) => {
    const best = suggestions && suggestionsAt(suggestions, suggestions.pool.indexOf(row)).at(0);
    return { ...placeOf(row), suggestion: best?.category ?? null, confidence: best?.chance ?? null };
  });
  if (!suspects) return { next, suspects: [], notes: [noModel] };
  const doubted = take(unreviewed(queueState, suspects), count).map((at) => ({
    ...placeOf(suspects.rows[at]),
    label: suspects.classes[suspects.labels[at]],
    suggestion: suspects.classes[suspects.suggested[at]],
    labelProbability: suspects.labelChances[at],
  }));
  return { next, suspects: doubted, notes: [] };
}
