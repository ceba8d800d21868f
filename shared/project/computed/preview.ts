/** What a definition gives, before it is made a column. */
import { resultsOf, type Results } from '../../formula/evaluate';
import { inputsOf, itemFormula, withRenamedColumns } from '../../formula/forms';
import type { Evaluator } from '../../formula/operators';
import { Dual, textOf, type Value } from '../../formula/value';
import { sampledRows } from '../../reading/guessing/sample';
import type { Definition } from '../../table/computed';
import { extentOf } from '../../table/summary';
import { shortNumber } from '../../table/typed-numbers';
import { count, figure, listed, plural, quoted } from '../../words/format';
import type { Table } from '../table';
import { evaluatorFor, faultSentence, strangerSentences } from './compute';
import { inputOf } from './inputs';
import { itemWarnings, type ScaleReliability, scaleReliability, withScale } from './scales';

/** A larger sheet is judged by so many of its rows, evenly spaced. */
const MOST_ROWS = 50_000;
const SHOWN = { rows: 5, columns: 4, items: 8 };

export interface Preview {
  /** With its columns as the sheet spells them, and nothing left out. */
  definition: Definition;
  summary: string;
  warnings: string[];
  columns: string[];
  rows: { number: number; cells: string[]; result: string }[];
  /** Of a scale's items, in their order. */
  reliability: ScaleReliability | null;
}

export const previewRows = ({ rowCount, project }: Table): number[] =>
  sampledRows(rowCount, MOST_ROWS).filter((row) => !project.leftOut.has(row));

function summaryOf({ cells, holds }: Results, isSample: boolean): string {
  const { numbers, texts, textCounts, codes } = cells;
  const blanks = textCounts[0] > 0 ? `${count(textCounts[0])} of ${plural(codes.length, 'row')} blank.` : '';
  const { min, max, mean } = extentOf(numbers ?? new Float64Array());
  const commonest = [...texts.keys()].slice(1).sort((a, b) => textCounts[b] - textCounts[a]);
  const held =
    holds === 'number' && min !== null && max !== null && mean !== null
      ? `From ${figure(min, 4)} to ${figure(max, 4)}, on average ${figure(mean, 4)}.`
      : holds === 'words' && numbers === null
        ? `${listed(
            commonest.map((code) => `${quoted(texts[code])} ${count(textCounts[code])}`),
            4,
          )}.`
        : '';
  return [isSample ? 'In a sample of the rows:' : '', held, blanks].filter(Boolean).join(' ');
}

/** With its columns as the sheet spells them, and nothing left out. */
export function completed(table: Table, given: Definition): Definition {
  const definition = withRenamedColumns(given, (name) => table.spelled(name));
  if (definition.is === 'formula')
    return { ...definition, formula: definition.formula.trim().replace(/^=\s*/, '') };
  return definition.is === 'scale' || definition.is === 'reverse'
    ? withScale(table, definition, previewRows(table))
    : definition;
}

/** A scale's items are shown as they are scored, so that the result can be checked by eye. */
function shownInputs(table: Table, definition: Definition): Map<string, Evaluator> {
  if (definition.is !== 'scale') {
    const names = inputsOf(definition).slice(0, SHOWN.columns);
    return new Map(names.map((name) => [name, inputOf(table, name).valueAt]));
  }
  const scored = (name: string) =>
    evaluatorFor(table, { is: 'formula', formula: `VALUE(${itemFormula(definition, name)})` });
  return new Map(definition.columns.slice(0, SHOWN.items).map((name) => [name, scored(name)]));
}

function shownValue(value: Value): string {
  const plain = value instanceof Dual && value.shows === 'number' ? value.number : value;
  if (typeof plain === 'number') return Number.isNaN(plain) ? '' : shortNumber(plain);
  return textOf(plain).slice(0, 100);
}

export function previewOf(table: Table, given: Definition): Preview {
  const definition = completed(table, given);
  const rows = previewRows(table);
  const evaluate = evaluatorFor(table, definition);
  const results = resultsOf((at) => evaluate(rows[at]), rows.length);
  const { faults } = results;
  const shown = shownInputs(table, definition);
  return {
    definition,
    summary: summaryOf(results, table.rowCount > MOST_ROWS),
    warnings: [
      ...(definition.is === 'scale' || definition.is === 'reverse'
        ? itemWarnings(table, definition, rows)
        : []),
      ...strangerSentences(table, definition),
      ...(faults.length > 0 ? [faultSentence(table, definition, faults.length, rows[faults[0]])] : []),
    ],
    columns: [...shown.keys()],
    rows: rows.slice(0, SHOWN.rows).map((row) => ({
      number: table.rowNumber(row),
      cells: [...shown.values()].map((valueAt) => shownValue(valueAt(row))),
      result: shownValue(evaluate(row)),
    })),
    reliability: scaleReliability(table, definition, rows),
  };
}
