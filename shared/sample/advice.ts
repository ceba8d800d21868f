/** Which columns start ticked, and why the others do not. */
import { exportedColumns, labelExportNames } from '../export/names';
import type { Table } from '../project/table';
import { type InputColumn, isBlank, valuesOrCodes } from '../table/column';
import { quoted } from '../words/format';
import { aloneTest, copyTest, type Labelled } from './leaks';
import { namesRepeatedPeople } from './repeated-people';
import type { FitSettings } from '../project/schemas/fit-settings';

export interface ColumnAdvice {
  name: string;
  /** `never` cannot be ticked, `no` starts unticked, and `ask` starts ticked with a question. */
  use: 'yes' | 'ask' | 'no' | 'never';
  /** A sentence, for all but `yes`. */
  reason: string | null;
}

function isConstant(column: InputColumn, rows: Int32Array): boolean {
  const cells = valuesOrCodes(column);
  return rows.every((row) => Object.is(cells[row], cells[rows[0]]));
}

/** Why a column cannot be an input whatever it holds, or null if it can. */
export function barred(table: Table, name: string): string | null {
  const { target } = table.project;
  if (name === target) return 'It is the column to predict.';
  if (target !== null && table.withInputs([name]).includes(target))
    return `It is computed from ${quoted(target)}, so it gives the answer away.`;
  const isMadeOfTarget = (input: string) => table.rule(input).ticks?.columns.some(([own]) => own === target);
  if (table.withInputs([name]).some((input) => table.holdsLabels(input) || isMadeOfTarget(input)))
    return `It holds a category of ${quoted(target ?? '')}, so it gives the answer away.`;
  return table.kind(name) === 'id' ? 'It is an ID: it names rows and says nothing about new ones.' : null;
}

/** One entry for each column but the target, in the sheet's order. */
export function adviseColumns(table: Table, settings: FitSettings, labelled: Labelled): ColumnAdvice[] {
  const target = table.project.target ?? '';
  const exported = exportedColumns(table.names);
  if (labelExportNames.every((name) => table.has(name)))
    for (const name of labelExportNames) exported.add(name);
  const behindTarget = new Set(table.withInputs([target]));
  const isCopy = copyTest(labelled);
  const predictsAlone = aloneTest(labelled);
  const { rows } = labelled;

  const advise = (name: string): [ColumnAdvice['use'], string | null] => {
    const bar = barred(table, name);
    if (bar) return ['never', bar];
    if (name === settings.weight) return ['no', 'It is the weight column.'];
    if (name === settings.group) return ['no', 'It is the group column.'];
    if (namesRepeatedPeople(table, name, labelled))
      return ['no', 'Rows with the same one share their label, so it says nothing about someone new.'];
    if (behindTarget.has(name)) return ['no', `${quoted(target)} is computed from it.`];
    const shared = table.withInputs([name]).find((input) => behindTarget.has(input));
    if (shared !== undefined)
      return ['no', `It is computed from ${quoted(shared)}, as ${quoted(target)} is.`];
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
