/** The rules that can apply to some rows, and what they say of those rows and of the ones that tested the model. */
import type { Note } from '../note';
import type { Fit } from '../project/schemas/fit';
import type { Table } from '../project/table';
import { listed, quoted } from '../words/format';
import { ruledInTest } from './held-out';
import { lackedBy, ownRows, type Ruled, ruledBy, type RuledRows, rulesOf } from './matches';
import { asJudged } from './wholesale';

/** Each is null where no rule applies. */
export interface Ruling {
  /** Of the rows to be predicted, of the project's, and of those that the fit held out. */
  rows: Ruled | null;
  project: Ruled | null;
  tested: Ruled | null;
  notes: Note[];
}

export function rulingOf(table: Table, fit: Fit, rows: RuledRows): Ruling {
  const all = rulesOf(table, fit.target);
  const lacked = all.map((rule) => lackedBy(rows, rule));
  const rules = all.filter((_, place) => lacked[place].length === 0);
  const idle = lacked.flatMap((columns, place) => (columns.length > 0 ? String(place + 1) : []));
  const columns = listed([...new Set(lacked.flat())].map(quoted), 5, 'or');
  const message = `${idle.length > 1 ? 'Rules' : 'Rule'} ${listed(idle, 8)} could not be applied: these rows have no ${columns} of the kind that ${idle.length > 1 ? 'they read' : 'it reads'}. The figures here allow for that.`;
  return {
    rows: ruledBy(rows, rules),
    project: asJudged(fit, ruledBy(ownRows(table), rules)),
    tested: asJudged(fit, ruledInTest(table, fit, rules)),
    notes: idle.length > 0 ? [{ code: 'idle-rules', message }] : [],
  };
}
