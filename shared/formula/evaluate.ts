/** A formula's tree and its columns as one function of the row. Nothing is ever run as code. */

import type { Cells } from '../table/cells';
import { CellsBuilder } from '../table/cells-builder';
import type { CodedColumn } from '../table/column';
import type { Evaluator } from './operators';
import type { Expression } from './parse';
import { Dual, isDate, isEmpty, textOf, type Value } from './value';

export interface Input {
  valueAt: Evaluator;
  /** Set where rows with one code have one value. */
  coded?: Pick<CodedColumn, 'codes' | 'levels'>;
}

function evaluatorOf(expression: Expression, inputs: ReadonlyMap<string, Input>): Evaluator {
  if (expression.is === 'column') return inputs.get(expression.name)?.valueAt ?? (() => NaN);
  if (expression.is === 'call')
    return expression.operation.build(expression.args.map((arg) => evaluatorOf(arg, inputs)));
  const value = expression.is === 'text' ? expression.text : expression.value;
  return () => value;
}

const MOST_REMEMBERED = 300_000;

/** Where the inputs are categories with few combinations, each combination is worked out once. */
export function compile(expression: Expression, inputs: ReadonlyMap<string, Input>): Evaluator {
  const evaluate = evaluatorOf(expression, inputs);
  const columns = [...inputs.values()].flatMap(({ coded }) => coded ?? []);
  const combinations = columns.reduce((product, { levels }) => product * (levels.length + 1), 1);
  if (columns.length < inputs.size || combinations > MOST_REMEMBERED) return evaluate;
  const known = new Array<Value | undefined>(combinations).fill(undefined);
  return (row) => {
    let key = 0;
    for (const { codes, levels } of columns) key = key * (levels.length + 1) + codes[row] + 1;
    const value = known[key];
    return value === undefined ? (known[key] = evaluate(row)) : value;
  };
}

export interface Results {
  /** Empty where the result is a blank or a fault. */
  cells: Cells;
  /** What the filled cells hold. */
  holds: 'number' | 'date' | 'words';
  /** The rows whose result is a fault. */
  faults: number[];
}

export function resultsOf(evaluate: Evaluator, rowCount: number): Results {
  const builder = new CellsBuilder(rowCount);
  const dayTexts = new Map<number, string>();
  const faults: number[] = [];
  let [numbers, dates, words] = [0, 0, 0];
  for (let row = 0; row < rowCount; row++) {
    const result = evaluate(row);
    const value = result instanceof Dual && result.shows === 'number' ? result.number : result;
    if (typeof value === 'number') {
      if (Number.isFinite(value)) {
        builder.setNumber(row, value);
        numbers++;
      } else faults.push(row);
    } else if (isDate(value)) {
      const text = dayTexts.get(value.number) ?? textOf(value);
      if (Number.isInteger(value.number)) dayTexts.set(value.number, text);
      builder.setText(row, text);
      dates++;
    } else if (!isEmpty(value)) {
      builder.setText(row, textOf(value));
      words++;
    }
  }
  const holds = words > 0 || (dates > 0 && numbers > 0) ? 'words' : dates > 0 ? 'date' : 'number';
  return { cells: builder.finish(rowCount), holds, faults };
}

/** Works out only the `changed` rows, and takes the others from `before`. Dates come back as their texts. */
export function updating(evaluate: Evaluator, before: Results, changed: Uint8Array): Evaluator {
  for (const row of before.faults) changed[row] = 1;
  const { numbers, codes, texts } = before.cells;
  return (row) => {
    if (changed[row]) return evaluate(row);
    return numbers && !Number.isNaN(numbers[row]) ? numbers[row] : texts[codes[row]];
  };
}
