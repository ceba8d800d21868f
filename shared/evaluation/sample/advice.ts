/** Which columns start ticked, and why the others do not. */
import type { Table } from '../../project/table';
import { type InputColumn, isBlank } from '../../table/column';
import { quoted } from '../../words/format';
import { aloneTest, copyTest, type Labelled } from './leaks';
import type { FitSettings } from '../settings';

export interface ColumnAdvice {
  name: string;
  /** `never` cannot be ticked, `no` starts unticked, and `ask` starts ticked with a question. */
  use: 'yes' | 'ask' | 'no' | 'never';
  /** A sentence, for all but `yes`. */
  reason: string | null;
}

const SUFFIX = String.raw`(?:[ _]?\(?\d+\)?| \(Pigeonhole(?: \d+)?\))?`;
const exportedName = (name: string) => new RegExp(`^${name}${SUFFIX}$`, 'i');
const ALWAYS_EXPORTED = ['final category', 'decided by', 'predicted', 'confidence'].map(exportedName);
const ANY_EXPORTED = [...ALWAYS_EXPORTED, exportedName('notes'), /^probability: /i];

/**
 * The columns that an earlier export added. A sheet's own "notes" or "confidence" is not one of them: most of
 * the set must be there, and they stand from "final category" or "decided by" onward.
 */
export function exportedColumns(names: readonly string[]): Set<string> {
  const present = ALWAYS_EXPORTED.filter((pattern) => names.some((name) => pattern.test(name)));
  if (present.length < ALWAYS_EXPORTED.length - 1) return new Set();
  const start = names.findIndex((name) => ALWAYS_EXPORTED.slice(0, 2).some((pattern) => pattern.test(name)));
  return new Set(names.slice(start).filter((name) => ANY_EXPORTED.some((pattern) => pattern.test(name))));
}

function isConstant(column: InputColumn, rows: Int32Array): boolean {
  const cells = 'codes' in column ? column.codes : column.values;
  return rows.every((row) => Object.is(cells[row], cells[rows[0]]));
}

/** Why a column cannot be an input whatever it holds, or null if it can. */
export function barred(table: Table, name: string): string | null {
  if (name === table.project.target) return 'It is the column to predict.';
  return table.kind(name) === 'id' ? 'It is an ID: it names rows and says nothing about new ones.' : null;
}

/** One entry for each column but the target, in the sheet's order. */
export function adviseColumns(table: Table, settings: FitSettings, labelled: Labelled): ColumnAdvice[] {
  const target = table.project.target ?? '';
  const exported = exportedColumns(table.names);
  const isCopy = copyTest(labelled);
  const predictsAlone = aloneTest(labelled);
  const { rows } = labelled;

  const advise = (name: string): [ColumnAdvice['use'], string | null] => {
    const bar = barred(table, name);
    if (bar) return ['never', bar];
    if (name === settings.weight) return ['no', 'It is the weight column.'];
    if (name === settings.group) return ['no', 'It is the group column.'];
    if (exported.has(name)) return ['no', 'Pigeonhole wrote it in an earlier export.'];
    const column = table.column(name) as InputColumn;
    if (rows.length > 1 && isConstant(column, rows))
      return ['no', `It is ${isBlank(column, rows[0]) ? 'blank' : 'the same'} in every labelled row.`];
    if (isCopy(column)) return ['no', `It is a copy of ${quoted(target)}.`];
    if (predictsAlone(column))
      return [
        'ask',
        `It predicts ${quoted(target)} almost alone. Would it be known beforehand for a new row?`,
      ];
    return ['yes', null];
  };
  return table.names
    .filter((name) => name !== target)
    .map((name) => {
      const [use, reason] = advise(name);
      return { name, use, reason };
    });
}

/** What a person ticked for this target, or null if they left it to the advice. */
export const tickedByHand = (table: Table, { ticked }: FitSettings): string[] | null =>
  ticked && ticked.target === table.project.target ? ticked.columns : null;

export const isAdvised = ({ use }: ColumnAdvice): boolean => use === 'yes' || use === 'ask';
