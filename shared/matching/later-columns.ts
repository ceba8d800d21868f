/**
 * Another file may write a column its own way, and may be too short to show which way that is. Its guess is put right
 * by the project's column, whether the file is scored, tested on or added.
 */
import type { Table } from '../project/table';
import { missingCodesAmong } from '../reading/guessing/missing-codes';
import { sampledNumbers, sampledRows, sampledTexts } from '../reading/guessing/sample';
import { sum } from '../sum';
import type { Cells } from '../table/cells';
import type { ValueColumn } from '../table/column';
import { yearOf } from '../table/dates';
import { decimalMarks, parseNumber } from '../table/numbers';
import type { ColumnRule } from '../table/rule';
import { columnNamed, type Guess, type Sheet, type SheetColumn } from '../table/sheet';
import { logSize, nearestFactor } from '../table/sizes';
import { typeColumn } from '../table/type-column';
import { showsPercents } from '../table/typed-numbers';
import { conversionFactor, knownUnit, splitUnit, unitInHeader } from '../table/units';
import { quoted } from '../words/format';

/** A column of the project, and the file's column that stands for it. */
interface Pair {
  table: Table;
  name: string;
  /** As the project's first file with the column has it. */
  ours: SheetColumn;
  file: Sheet;
  theirs: SheetColumn;
}

function pairOf(table: Table, name: string, file: Sheet, theirs: SheetColumn): Pair | undefined {
  const [ours] = table.sheets.flatMap((sheet) => columnNamed(sheet, name) ?? []);
  return ours && { table, name, ours, file, theirs };
}

/** Bands aside. */
const kindOf = ({ table, name, ours }: Pair) => table.rule(name).kind ?? ours.guess.kind;

function sampleOf({ values }: ValueColumn): number[] {
  const sample = sampledRows(values.length).map((row) => values[row]);
  return sample.filter((value) => !Number.isNaN(value));
}

function ourValues({ table, name }: Pair): number[] {
  const column = table.column(name);
  if ('values' in column) return sampleOf(column);
  const unbanded = { ...table.rule(name), kind: 'number' as const, bands: undefined };
  return sampleOf(typeColumn(name, table.sheets, unbanded).column as ValueColumn);
}

/** As the file alone would have them. */
function theirNumbers({ file, theirs }: Pair, rule: ColumnRule = {}): number[] {
  const alone = { ...file, columns: [theirs] };
  return sampleOf(typeColumn(theirs.name, [alone], { ...rule, kind: 'number' }).column as ValueColumn);
}

const usesSemicolons = ({ reading }: Sheet): boolean => reading.separator?.trim() === ';';

/**
 * For numbers that all look like 1,234, where the separator shows that the file is from another locale. The two
 * readings are a thousand times apart, so only one lies near the project's median. Elsewhere the project's mark holds.
 */
function likelierMark(pair: Pair): Partial<Guess> {
  const { table, file, theirs } = pair;
  if (theirs.guess.markIsSure || usesSemicolons(file) === usesSemicolons(table.sheets[0])) return {};
  const median = logSize(ourValues(pair)) || 0;
  const [byPoint, byComma] = decimalMarks.map((decimalMark) => {
    const numbers = theirNumbers(pair, { decimalMark }).filter((value) => value !== 0);
    return sum(numbers.map((value) => Math.abs(Math.log(Math.abs(value)) - median)));
  });
  return byPoint === byComma ? {} : { decimalMark: byPoint < byComma ? '.' : ',', markIsSure: true };
}

const unitOf = ({ name, guess }: SheetColumn): string | undefined =>
  guess.unit ?? guess.clockUnit ?? unitInHeader(name);

/** Undefined where the file names no unit, or one that cannot be converted. */
function unitFactor({ ours, theirs }: Pair): number | undefined {
  const [from, to] = [theirs.guess.unit, unitOf(ours)];
  return from === undefined || to === undefined ? undefined : conversionFactor(from, to);
}

const hasSeconds = ({ texts }: Cells): boolean => texts.slice(0, 100).some((text) => /:\d\d:/.test(text));

/** Brings the file's numbers to the project's unit: pounds to kilograms, 84 to 84%, or 84% to 84. */
function sameScale(pair: Pair): Partial<Guess> {
  const { ours, theirs } = pair;
  const likeliest = (factors: number[]) => nearestFactor(theirNumbers(pair), ourValues(pair), factors);
  const { unit, clockUnit } = theirs.guess;
  if (unit !== undefined) return { scale: unitFactor(pair) ?? 1 };
  if (clockUnit !== undefined && clockUnit !== ours.guess.clockUnit) {
    const isAlike = ours.guess.clockUnit !== undefined && hasSeconds(ours.cells) && hasSeconds(theirs.cells);
    return isAlike ? { clockUnit: ours.guess.clockUnit } : { scale: likeliest([1, 60, 1 / 60, 3600]) };
  }
  const [weHavePercents, theyHavePercents] = [ours, theirs].map(
    ({ cells, guess }) => guess.bareIsPercent === true || showsPercents(cells),
  );
  if (weHavePercents && !theyHavePercents) return likeliest([1, 0.01]) === 1 ? {} : { bareIsPercent: true };
  return theyHavePercents && !weHavePercents ? { scale: likeliest([1, 100]) } : {};
}

/** The project's codes, and those that stand apart from both files' numbers. A number that the project has is none. */
function missingCodes(pair: Pair): Partial<Guess> {
  const { table, name, ours, theirs } = pair;
  const known = table.sheets.flatMap((sheet) => columnNamed(sheet, name)?.guess.missingCodes ?? []);
  const ourNumbers = sampledNumbers(ours.cells).filter((value) => !known.includes(value));
  const theirOthers = sampledNumbers(theirs.cells).filter((value) => !known.includes(value));
  const isOpen = ourNumbers.length > 0 && !ours.guess.declared && !theirs.guess.declared;
  const found = isOpen ? missingCodesAmong([...ourNumbers, ...theirOthers], name) : [];
  const codes = [...new Set([...known, ...found.filter((code) => !ourNumbers.includes(code))])];
  return { missingCodes: codes.length > 0 ? codes : undefined };
}

/** A short file cannot show that its one "81 kg" is like its bare numbers, but the project's range can. */
function strayUnit(pair: Pair): Partial<Guess> {
  const { ours, theirs } = pair;
  if (theirs.guess.unit !== undefined || unitOf(ours) !== undefined) return {};
  const measured = theirs.cells.texts.slice(0, 100).flatMap((text) => splitUnit(text) ?? []);
  const unit = measured[0]?.unit;
  // "6 months" among ages has its word because the others are years.
  const isTime = (word: string) => ['s', 'months'].some((time) => conversionFactor(word, time) !== undefined);
  if (unit === undefined || !knownUnit(unit) || isTime(unit)) return {};
  const values = ourValues(pair);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const fits = (amount: number) => amount >= min && amount <= max;
  const allFit = measured.every(
    (cell) => cell.unit === unit && fits(parseNumber(cell.amount, theirs.guess.decimalMark)),
  );
  return allFit ? { unit } : {};
}

function numberReading(pair: Pair): Partial<Guess> {
  const settled = { ...likelierMark(pair), ...missingCodes(pair), ...strayUnit(pair) };
  const theirs = { ...pair.theirs, guess: { ...pair.theirs.guess, ...settled } };
  return { ...settled, ...sameScale({ ...pair, theirs }) };
}

/** Years of two digits lie in the hundred years around the project's. */
function sameCentury(pair: Pair): Partial<Guess> {
  const years = ourValues(pair).map(yearOf);
  if (years.length === 0) return {};
  const [first, last] = [Math.min(...years), Math.max(...years)];
  return last - first < 100 ? { lastYear: Math.round((first + last) / 2) + 50 } : {};
}

const digitCodesIn = (cells: Cells): string[] =>
  [...sampledTexts(cells)].filter((text) => /^\d{1,64}$/.test(text));

/** A spreadsheet program drops leading zeros, from the later file or from the project's. */
function sameCodes({ ours, theirs }: Pair): Partial<Guess> {
  if (ours.guess.keepsDecimals) return { kind: ours.guess.kind, keepsDecimals: true };
  if (!ours.cells.numbers && !ours.cells.texts.slice(0, 100).some((text) => /^\s*\d+\s*$/.test(text)))
    return {};
  const isPadded = (code: string) => /^0\d/.test(code);
  const ourCodes = digitCodesIn(ours.cells);
  const width = ourCodes.find(isPadded)?.length;
  if (width !== undefined) {
    const isUniform = ourCodes.every((code) =>
      isPadded(code) ? code.length === width : code.length >= width,
    );
    return isUniform ? { codeWidth: width } : {};
  }
  const known = new Set(ourCodes);
  const lostZeros = digitCodesIn(theirs.cells).some(
    (code) => isPadded(code) && known.has(code.replace(/^0+(?=\d)/, '')),
  );
  return lostZeros ? { codeWidth: 1 } : {};
}

/** A spreadsheet's 1 and 2 may be the project's codes or, as among counts of children, its labels. */
function labelsOrCodes(pair: Pair, valueLabels: readonly [string, string][]): Partial<Guess> {
  const texts = [...sampledTexts(pair.theirs.cells)];
  const [asCodes, asLabels] = [0, 1].map((side) => {
    const known = new Set(valueLabels.map((entry) => entry[side]));
    return texts.filter((text) => known.has(text)).length;
  });
  return { holdsLabels: asCodes === asLabels ? kindOf(pair) === 'category' : asLabels > asCodes };
}

function readingOf(pair: Pair): Partial<Guess> {
  const kind = kindOf(pair);
  const { valueLabels } = pair.ours.guess.declared ?? {};
  if (valueLabels && !pair.theirs.guess.declared)
    return { ...labelsOrCodes(pair, valueLabels), missingCodes: undefined };
  if (kind === 'number') return numberReading(pair);
  if (kind === 'date') return sameCentury(pair);
  return kind === 'text' ? {} : sameCodes(pair);
}

/** The file with each matched column read as the project's is. */
export function readLikeProject(
  table: Table,
  file: Sheet,
  matches: readonly { column: string; inFile: string | null }[],
): Sheet {
  const names = new Map(matches.map(({ column, inFile }) => [inFile, column]));
  const columns = file.columns.map((theirs) => {
    const name = names.get(theirs.name);
    const pair = name === undefined ? undefined : pairOf(table, name, file, theirs);
    return pair ? { ...theirs, guess: { ...theirs.guess, ...readingOf(pair) } } : theirs;
  });
  return { ...file, columns };
}

/** Why the file's column may not be in the project's unit, as a sentence. Undefined where it is, or converts. */
export function unitDoubt(table: Table, name: string, file: Sheet, theirs: SheetColumn): string | undefined {
  const { unit } = theirs.guess;
  const pair = unit === undefined ? undefined : pairOf(table, name, file, theirs);
  if (!pair || unit === undefined || kindOf(pair) !== 'number' || unitFactor(pair) !== undefined)
    return undefined;
  const ourUnit = pair.ours.guess.unit;
  const has = `${quoted(file.fileName)} has ${quoted(theirs.name)} in ${unit}`;
  if (ourUnit !== undefined) return `${has}, and the project in ${ourUnit}.`;

  const values = ourValues(pair);
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const margin = (max - min) / 10;
  const numbers = theirNumbers(pair);
  const inRange = numbers.filter((value) => value >= min - margin && value <= max + margin);
  const areAlike = values.length === 0 || inRange.length >= 0.75 * numbers.length;
  return areAlike
    ? undefined
    : `${has}, and those numbers are not of the size of the project’s, which names no unit.`;
}
