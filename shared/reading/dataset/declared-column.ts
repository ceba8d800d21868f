/** A variable and its stored values as a sheet's column. Labels and dates stand in the cells as a person reads them. */

import { asTexts, type Cells, cellText, codeArray, tallied } from '../../table/cells';
import { CellsBuilder } from '../../table/cells-builder';
import { dateText } from '../../table/dates';
import { type Declared, missingTest } from '../../table/declared';
import { clockText } from '../../table/durations';
import type { Guess, SheetColumn } from '../../table/sheet';
import { spellingKey, trimmed } from '../../table/spellings';
import { TextIndex } from '../../table/text-index';
import type { CellValue } from '../grid';
import { guessColumns } from '../guessing/guess-columns';
import { codedKind, guessKind } from '../guessing/kind';
import { profileOf } from '../guessing/profile';
import type { Variable } from './dataset';

type Content = Pick<SheetColumn, 'cells' | 'guess'>;

/** Days recur from row to row, and are written once. Moments do not. */
const MOST_REMEMBERED = 100_000;

const asDeclared = {
  decimalMark: '.',
  markIsSure: true,
  dateOrder: 'day-first',
  orderIsSure: true,
  gapMarkers: [],
} satisfies Partial<Guess>;

/** The codes that some case holds, until there are more than `most`. */
function heldCodes({ numbers, texts }: Cells, most: number): string[] {
  const values = new Set<number>();
  for (let row = 0; numbers && row < numbers.length && values.size <= most; row++)
    if (!Number.isNaN(numbers[row])) values.add(numbers[row]);
  return [...Array.from(values, String), ...texts.filter((text) => text !== '')];
}

/** Numbers by value, before Stata's .a to .z. Strings by their characters, as SPSS sorts them. */
function byCode([a]: [CellValue, string], [b]: [CellValue, string]): number {
  if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1;
  return a < b ? -1 : 1;
}

/** A label that two codes share, or that is an unlabelled code too, gets its own code after it. */
function distinctLabels({ valueLabels }: Variable, held: readonly string[]): [string, string][] {
  const labels = [...valueLabels]
    .sort(byCode)
    .map(([code, label]): [string, string] => [String(code), trimmed(label)])
    .filter(([code, label]) => code !== '' && label !== '');
  const labelled = new Set(labels.map(([code]) => code));
  const uses = new Map<string, number>();
  for (const name of [...labels.map(([, label]) => label), ...held.filter((code) => !labelled.has(code))])
    uses.set(spellingKey(name), (uses.get(spellingKey(name)) ?? 0) + 1);
  return labels.map(([code, label]) => [
    code,
    uses.get(spellingKey(label)) === 1 ? label : `${label} (${code})`,
  ]);
}

function declaredOf(variable: Variable, cells: Cells, held: readonly string[]): Declared {
  const { label, isString, missingRange, isOrdinal, isWeight } = variable;
  const valueLabels = distinctLabels(variable, held);
  // Among numbers, every text is one of Stata's missing values.
  const texts = isString ? [] : [...cells.texts, ...variable.valueLabels.keys()];
  const missing = [...variable.missing, ...texts.filter((text) => typeof text === 'string')].map(String);
  const codes = [...new Set(missing)].filter((code) => code !== '');
  return {
    ...(label !== '' && { label }),
    ...(valueLabels.length > 0 && { valueLabels }),
    ...(codes.length > 0 && { missing: codes }),
    ...(missingRange && { missingRange }),
    ...(isOrdinal && { isOrdinal }),
    ...(isWeight && { isWeight }),
  };
}

function withLabels(cells: Cells, declared: Declared): Content {
  const labels = new Map(declared.valueLabels);
  const stored = asTexts(cells);
  const index = new TextIndex();
  const newCodes = stored.texts.map((text) => index.codeOf(labels.get(text) ?? text));
  const codes = codeArray(index.texts.length, stored.codes.length);
  for (let row = 0; row < codes.length; row++) codes[row] = newCodes[stored.codes[row]];
  return {
    cells: tallied({ numbers: null, codes, texts: index.texts }),
    guess: { ...asDeclared, kind: 'category', keepsDecimals: true, declared, holdsLabels: true },
  };
}

function withTimes(cells: Cells, { kind, days }: NonNullable<Variable['time']>, declared: Declared): Content {
  const rows = cells.codes.length;
  const builder = new CellsBuilder(rows);
  const isMissing = missingTest(declared);
  const written = new Map<number, string>();
  const write = kind === 'date' ? dateText : (length: number) => clockText(24 * length, 'hours');
  for (let row = 0; row < rows; row++) {
    const stored = cells.numbers?.[row] ?? NaN;
    const isTime = !Number.isNaN(stored) && !isMissing(stored);
    const text = isTime ? (written.get(stored) ?? write(days(stored))) : cellText(cells, row);
    if (isTime && written.size < MOST_REMEMBERED) written.set(stored, text);
    if (text !== '') builder.setText(row, text);
  }
  const reading = kind === 'date' ? { kind } : ({ kind: 'number', clockUnit: 'minutes' } as const);
  return { cells: builder.finish(rows), guess: { ...asDeclared, ...reading, declared } };
}

/** A string is never taken for a number or a date, but a person may say that it is one. */
function stringGuess(header: string, cells: Cells, declared: Declared): Guess {
  const [{ missingCodes, ...guess }] = guessColumns([{ header, cells }], null, undefined).guesses;
  if (guess.kind !== 'number' && guess.kind !== 'date') return { ...guess, declared };
  const kind = codedKind({ header, cells, isFirst: false, profile: profileOf(cells) });
  return { ...guess, kind, keepsDecimals: true, declared };
}

/** Categories where most of the values have labels. Labels for a scale's ends alone, or for gaps, leave it a number. */
export function declaredColumn(variable: Variable, cells: Cells, isFirst: boolean): Content {
  const { name: header, valueLabels, time, isString, isWeight } = variable;
  const held = valueLabels.size > 0 ? heldCodes(cells, 2 * valueLabels.size + 1000) : [];
  const declared = declaredOf(variable, cells, held);
  if (time) return withTimes(cells, time, declared);

  const [isMissing, labels] = [missingTest(declared), new Map(declared.valueLabels)];
  const answers = held.filter((code) => !isMissing(code));
  const labelled = answers.filter((code) => labels.has(code));
  if (!isWeight && labelled.length > (isString ? 0 : answers.length / 2)) return withLabels(cells, declared);
  if (isString) return { cells, guess: stringGuess(header, cells, declared) };
  // Neither program can say that a number only names the case.
  const isId = !isWeight && guessKind({ header, cells, isFirst, profile: profileOf(cells) }) === 'id';
  return { cells, guess: { ...asDeclared, kind: isId ? 'id' : 'number', declared } };
}
