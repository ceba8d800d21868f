/** A computed column's cells. They stand where a file's would, so that kinds, merges and bands work on them alike. */
import { compile, resultsOf, type Results, updating } from '../../formula/evaluate';
import { formulaOf, inputsOf } from '../../formula/forms';
import type { Evaluator } from '../../formula/operators';
import { comparedTexts, parseFormula } from '../../formula/parse';
import { equal } from '../../formula/value';
import { Problem } from '../../problem';
import { sliceCells } from '../../table/cells';
import type { Column } from '../../table/column';
import type { ColumnNote } from '../../table/column-note';
import type { Computed, Definition } from '../../table/computed';
import type { ColumnRule } from '../../table/rule';
import type { Guess, Sheet } from '../../table/sheet';
import { valueText } from '../../table/summary';
import { listed, plural, quoted } from '../../words/format';
import type { Table } from '../table';
import { inputOf } from './inputs';

export interface ComputedCells {
  /** The project's sheets, each with this column alone. */
  sheets: Sheet[];
  notes: ColumnNote[];
  /** What they were made from, unless the formula could not be worked out. */
  made?: { computed: Computed; inputs: InputState[]; results: Results };
}

interface InputState {
  rule: ColumnRule | undefined;
  column: Column;
}

export const computedGuess = ({ kind }: Computed): Guess => ({
  kind,
  decimalMark: '.',
  markIsSure: true,
  dateOrder: 'day-first',
  orderIsSure: true,
  gapMarkers: [],
  ...(kind !== 'number' && { keepsDecimals: true, isScale: true }),
});

/** Refuses a formula that cannot be read, or that names no column of the table. */
export function evaluatorFor(table: Table, definition: Definition): Evaluator {
  const inputs = new Map(inputsOf(definition).map((name) => [name, inputOf(table, name)]));
  return compile(parseFormula(formulaOf(definition)), inputs);
}

/** `row` is the first of the faults. */
export function faultSentence(table: Table, definition: Definition, faults: number, row: number): string {
  const cells = inputsOf(definition).map((name) => {
    const text = valueText(table.column(name), row);
    return `${quoted(name)} is ${text === '' ? 'blank' : quoted(text)}`;
  });
  const where = `row ${table.rowNumber(row)}${cells.length > 0 ? `, where ${listed(cells, 3)}` : ''}`;
  return faults === 1
    ? `The formula has no result for ${where}. It stays blank.`
    : `The formula has no result for ${plural(faults, 'row')}, such as ${where}. They stay blank.`;
}

/** A formula that looks for a category which its column lacks is quietly false in every row. */
export function strangerSentences(table: Table, definition: Definition): string[] {
  if (definition.is !== 'formula') return [];
  const sentences = comparedTexts(parseFormula(definition.formula)).flatMap(({ column: name, text }) => {
    const column = table.column(name);
    if (column.kind !== 'category' || column.levels.some((level) => equal(level, text))) return [];
    return `No row of ${quoted(name)} says ${quoted(text)}. It has ${listed(column.levels.map(quoted), 8)}.`;
  });
  return [...new Set(sentences)];
}

/** The rows in which some input differs. Null where a rule has changed, which may change any row, or a band hides it. */
function changedRows(
  before: readonly InputState[],
  now: readonly InputState[],
  rowCount: number,
): Uint8Array | null {
  if (now.some(({ rule }, at) => rule !== before[at].rule || rule?.bands?.length)) return null;
  const changed = new Uint8Array(rowCount);
  now.forEach(({ column }, at) => {
    const old = before[at].column;
    if (old === column) return;
    if ('values' in old && 'values' in column) {
      for (let row = 0; row < rowCount; row++)
        if (!Object.is(old.values[row], column.values[row])) changed[row] = 1;
    } else if ('codes' in old && 'codes' in column) {
      const [was, is] = [old, column].map(({ levels }) => ['', ...levels]);
      for (let row = 0; row < rowCount; row++)
        if (was[old.codes[row] + 1] !== is[column.codes[row] + 1]) changed[row] = 1;
    }
  });
  return changed;
}

function workOut(table: Table, name: string, computed: Computed, before: ComputedCells['made']) {
  const { definition } = computed;
  if (table.withInputs(inputsOf(definition)).includes(name))
    throw new Problem('bad-formula', 'It is made from itself.');
  const inputs = inputsOf(definition).map((input) => ({
    rule: table.project.columnRules.get(input),
    column: table.column(input),
  }));
  const evaluate = evaluatorFor(table, definition);
  const changed = before?.computed === computed && changedRows(before.inputs, inputs, table.rowCount);
  const results = resultsOf(changed ? updating(evaluate, before.results, changed) : evaluate, table.rowCount);
  return { computed, inputs, results };
}

function sheetsWith(table: Table, name: string, computed: Computed, { cells }: Results): Sheet[] {
  const guess = computedGuess(computed);
  let end = 0;
  return table.sheets.map((sheet) => {
    const own = sliceCells(cells, end, (end += sheet.rowNumbers.length));
    return { ...sheet, columns: [{ name, cells: own, guess }] };
  });
}

/** `before` are the column's cells in an earlier table of the same rows. After a correction only its row is worked out again. */
export function computeCells(
  table: Table,
  name: string,
  computed: Computed,
  before?: ComputedCells,
): ComputedCells {
  const { definition } = computed;
  const note = (code: string, sentence: string) => ({
    code,
    message: `${quoted(name)}: ${sentence}`,
    column: name,
  });
  try {
    const made = workOut(table, name, computed, before?.made);
    const { faults } = made.results;
    const notes: ColumnNote[] = strangerSentences(table, definition).map((sentence) =>
      note('formula-category', sentence),
    );
    if (faults.length > 0)
      notes.push({
        ...note('formula-faults', faultSentence(table, definition, faults.length, faults[0])),
        row: faults[0],
      });
    return { sheets: sheetsWith(table, name, computed, made.results), notes, made };
  } catch (problem) {
    // Reading the file another way can take away a column that it needs.
    if (!(problem instanceof Problem)) throw problem;
    const blanks = resultsOf(() => null, table.rowCount);
    const notes = [note('formula-broken', `It cannot be worked out, and is blank. ${problem.message}`)];
    return { sheets: sheetsWith(table, name, computed, blanks), notes };
  }
}
