/** What reading could not tell from the file. The window asks before going on, and the command stops. */
import type { ReadOptions } from '../table/read-options';
import type { ColumnRule } from '../table/rule';
import type { Sheet } from '../table/sheet';
import { listed, quoted } from '../words/format';
import type { Edit } from './change';
import { describeRuleChange } from './edits/rule-words';
import { changeRule } from './edits/rules';
import type { Table } from './table';

/** Another way to read the file, or a rule for each of the question's columns. */
export type Answer = { label: string } & ({ options: ReadOptions } | { rule: Partial<ColumnRule> });

export interface Question {
  text: string;
  columns: string[];
  answers: Answer[];
}

export const sheetQuestion = ({ notes }: Sheet): Question | undefined =>
  notes.flatMap(({ question, fixes = [] }) =>
    question ? { text: question, columns: [], answers: fixes } : [],
  )[0];

/** The first file's own come first, since their answers may change its columns. Columns in the same doubt share one. */
export function nextQuestion(table: Table, names: readonly string[] = table.names): Question | undefined {
  const ofSheet = sheetQuestion(table.sheets[0]);
  if (ofSheet) return ofSheet;
  const open = names
    .filter((name) => table.kind(name) !== 'id' && table.kind(name) !== 'text')
    .flatMap((column) =>
      table
        .notes(column)
        .flatMap(({ question, fixes = [] }) => (question ? { question, fixes, column } : [])),
    );
  if (open.length === 0) return undefined;
  const [{ question, fixes }] = open;
  const columns = open
    .filter((other) => JSON.stringify(other.fixes) === JSON.stringify(fixes))
    .map(({ column }) => column);
  const others =
    columns.length > 1 ? ` The answer also holds for ${listed(columns.slice(1).map(quoted))}.` : '';
  return { text: question + others, columns, answers: fixes };
}

export const answerFor = (table: Table, columns: readonly string[], rule: Partial<ColumnRule>): Edit => ({
  description: describeRuleChange(columns, rule),
  changes: columns.map((column) => changeRule(table, column, rule)),
});
