/** A sheet that has one yes/no column for each category: finding those, and making one label column of them. */
import { exportedColumns, freeNames } from '../export/names';
import { Problem } from '../problem';
import { applyChanges, type Edit } from '../project/change';
import { Table } from '../project/table';
import { SEPARATORS } from '../table/picks';
import { spellingKey } from '../table/spellings';
import { joinTicks, tickOf, type Ticks } from '../table/ticks';
import { plural, quoted } from '../words/format';
import { newLabelColumn } from './category-edits';
import { giveLabels, type Label } from './give';

export interface TickGroup extends Pick<Ticks, 'columns'> {
  /** For the column that they would make. */
  name: string;
  /** Rows that have a no, and no yes. */
  allNo: number;
}

const FEWEST_COLUMNS = 3;
const FIRST_ROWS = 30;
/** "Topic: Billing", "Which apply? [Billing]" or "Q5_1": the question, then its answer. */
const QUESTION_AND_ANSWER = [/^(.+?)(?:: | - | – )(.+)$/, /^(.+?) ?\[(.+)\]$/, /^(.+)[_.](\d+)$/];

function holdsTicks(table: Table, name: string): boolean {
  if (table.kind(name) !== 'category' && table.kind(name) !== 'number') return false;
  // A look at the first cells spares making categories of a million measurements.
  const first = Array.from({ length: Math.min(FIRST_ROWS, table.rowCount) }, (_, row) =>
    table.text(name, row),
  );
  if (new Set(first.map(spellingKey)).size > 4) return false;
  const ticks = table.categories(name).levels.map((value) => tickOf(name, value));
  return ticks.length <= 4 && !ticks.includes('other');
}

function partsOf(name: string): { question: string; answer: string } {
  const parts = QUESTION_AND_ANSWER.map((pattern) => pattern.exec(name)).find(Boolean);
  return parts ? { question: parts[1], answer: parts[2] } : { question: '', answer: name };
}

/**
 * Neighbouring yes/no columns of one question, or of none. Many sheets have a few yes/no facts side by side, so
 * without a question they pass for categories only where there is a text that they may code.
 */
function runsOfTicks(table: Table): string[][] {
  const taken = exportedColumns(table.names);
  for (const name of table.names)
    for (const [column] of table.rule(name).ticks?.columns ?? []) taken.add(column);
  const hasText = table.names.some((name) => table.kind(name) === 'text');
  const mayBeCategory = (name: string) => !taken.has(name) && (hasText || partsOf(name).question !== '');
  const runs: string[][] = [[]];
  for (const name of table.names) {
    const run = runs[runs.length - 1];
    if (!mayBeCategory(name) || !holdsTicks(table, name)) runs.push([]);
    else if (run.length > 0 && partsOf(run[0]).question !== partsOf(name).question) runs.push([name]);
    else run.push(name);
  }
  return runs.filter((run) => run.length >= FEWEST_COLUMNS);
}

function countTicks(table: Table, names: readonly string[]) {
  const [yeses, hasNo] = [new Uint16Array(table.rowCount), new Uint8Array(table.rowCount)];
  for (const name of names) {
    const { codes, levels } = table.categories(name);
    const ticks = levels.map((value) => tickOf(name, value));
    for (let row = 0; row < codes.length; row++) {
      const tick = codes[row] < 0 ? 'blank' : ticks[codes[row]];
      if (tick === 'yes') yeses[row]++;
      else if (tick === 'no') hasNo[row] = 1;
    }
  }
  return {
    hasSeveral: yeses.some((count) => count > 1),
    allNo: hasNo.reduce((rows, no, row) => rows + (yeses[row] === 0 ? no : 0), 0),
  };
}

export function findTickGroups(table: Table): TickGroup[] {
  return runsOfTicks(table).flatMap((run) => {
    const { question } = partsOf(run[0]);
    const { hasSeveral, allNo } = countTicks(table, run);
    if (!hasSeveral) return [];
    const labels = run.map((name) => partsOf(table.label(name) ?? name).answer);
    const categories = new Set(labels).size === run.length ? labels : run;
    const [name] =
      question && !table.has(question) ? [question] : freeNames(table.names.map(spellingKey), ['categories']);
    return { name, allNo, columns: run.map((column, at): [string, string] => [column, categories[at]]) };
  });
}

/** The new column becomes the target. Its labels count as having come with the rows. */
export function joinTickColumns(table: Table, name: string, ticks: Ticks): Edit {
  const categories = ticks.columns.map(([, category]) => category);
  const separator = SEPARATORS.find((sign) => !categories.some((category) => category.includes(sign)));
  if (separator === undefined)
    throw new Problem(
      'separator-in-name',
      'These columns’ names hold semicolons, bars and commas, so no sign is left to stand between a row’s categories. Leave some out.',
    );
  const made = newLabelColumn(table, name, categories, { separator, ticks });
  const columns = ticks.columns.map(([column, category]) => ({ column: table.categories(column), category }));
  const labels = joinTicks(columns, separator, ticks.allNoIsNone).flatMap((cell, row): Label[] =>
    cell === '' ? [] : [[row, cell]],
  );
  const withColumn = new Table(applyChanges(table.project, made.changes).project, table);
  return {
    description: `make ${quoted(name.trim())} of ${plural(columns.length, 'column')}`,
    changes: [...made.changes, ...giveLabels(withColumn, labels, 'imported').changes],
  };
}
