/** A computed column's cells. They stand where a file's would, so that kinds, merges and bands work on them alike. */
import { compile, resultsOf, type Results } from '../../formula/evaluate';
import { formulaOf, inputsOf } from '../../formula/forms';
import type { Evaluator } from '../../formula/operators';
import { comparedTexts, parseFormula } from '../../formula/parse';
import { equal } from '../../formula/value';
import { Problem } from '../../problem';
import { sliceCells } from '../../table/cells';
import type { ColumnNote } from '../../table/column-note';
import type { Computed, Definition } from '../../table/computed';
import type { Guess, Sheet } from '../../table/sheet';
import { valueText } from '../../table/summary';
import { listed, plural, quoted } from '../../words/format';
import type { Table } from '../table';
import { inputOf } from './inputs';

export interface ComputedCells {
  /** The project's sheets, each with this column alone. */
  sheets: Sheet[];
  notes: ColumnNote[];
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

function resultsAndNotes(table: Table, name: string, { definition }: Computed): [Results, ColumnNote[]] {
  const note = (code: string, sentence: string) => ({
    code,
    message: `${quoted(name)}: ${sentence}`,
    column: name,
  });
  try {
    if (table.withInputs(inputsOf(definition)).includes(name))
      throw new Problem('bad-formula', 'It is made from itself.');
    const results = resultsOf(evaluatorFor(table, definition), table.rowCount);
    const { faults, firstFault: row } = results;
    const notes = strangerSentences(table, definition).map((sentence) => note('formula-category', sentence));
    if (faults === 0) return [results, notes];
    return [
      results,
      [...notes, { ...note('formula-faults', faultSentence(table, definition, faults, row)), row }],
    ];
  } catch (problem) {
    // Reading the file another way can take away a column that it needs.
    if (!(problem instanceof Problem)) throw problem;
    const sentence = `It cannot be worked out, and is blank. ${problem.message}`;
    return [resultsOf(() => null, table.rowCount), [note('formula-broken', sentence)]];
  }
}

export function computeCells(table: Table, name: string, computed: Computed): ComputedCells {
  const [{ cells }, notes] = resultsAndNotes(table, name, computed);
  const guess = computedGuess(computed);
  let end = 0;
  const sheets = table.sheets.map((sheet) => {
    const own = sliceCells(cells, end, (end += sheet.rowNumbers.length));
    return { ...sheet, columns: [{ name, cells: own, guess }] };
  });
  return { sheets, notes };
}
