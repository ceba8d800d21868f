/** Cells into categories: values or bands, then spellings merged, then renames, then corrections, then the order. */

import { bandNameOf } from './bands';
import { categoryNotes } from './category-notes';
import { type Coding, codingOf, inCodeOrder } from './coding';
import { BLANK } from './column';
import type { ColumnNote } from './column-note';
import { inScaleOrder } from './evident-order';
import { gapMarker } from './gaps';
import { inNaturalOrder } from './natural-order';
import { parseNumber } from './numbers';
import type { ColumnRule } from './rule';
import type { Guess } from './sheet';
import { partAt, type SheetPart, type Source } from './source';
import {
  casedKey,
  caseLooksMeant,
  rowsBySpelling,
  groupSpellings,
  spellingKey,
  trimmed,
  variantsAmong,
  type RowsBySpelling,
} from './spellings';
import { TextIndex } from './text-index';
import { typeBands } from './type-bands';
import { codeCells, countCodes, levelOf, recode, withCodeWidth, type Coded } from './type-codes';
import { correctedValue } from './type-values';

/** `known` are the project's categories, where the cells come from a file to be scored. */
export function typeCategory(source: Source, known: readonly string[] = []): Coded & { notes: ColumnNote[] } {
  const { rule } = source;
  const corrections = rule.bands?.length
    ? bandedCorrections(source, rule.bands)
    : labelledCorrections(source);
  const found = foundValues(source, known);
  const rowsOf = (start?: number, end?: number) =>
    countCodes({ ...found, codes: found.codes.subarray(start, end) });
  const given = new TextIndex();
  const givenCodes = given.codesOf([...corrections.values()]);
  const corrected = rowsBySpelling(
    given.texts,
    countCodes({ codes: givenCodes, levels: given.texts }),
    given.texts.keys(),
  );
  const named = nameValues(source, found.levels, rowsOf, [...corrected], known, found.areBands);
  const { counts, categories, held } = named;

  const first = known.length > 0 ? known : [...(rule.order ?? []), ...(found.areBands ? categories : [])];
  const levels = new TextIndex();
  for (const name of [...first, ...inUsualOrder(held.names, source.guess)]) levelOf(levels, name);
  const { codes } = found;
  // A value whose every row was corrected is no category.
  const newCodes = new Int32Array(categories.length).map((_, code) =>
    counts[code] > 0 ? levelOf(levels, categories[code]) : BLANK,
  );
  recode(codes, newCodes, codes);
  const givenLevels = given.texts.map((name) => levelOf(levels, name));
  let at = 0;
  for (const row of corrections.keys()) codes[row] = givenLevels[givenCodes[at++]];

  return { codes, levels: levels.texts, notes: found.areBands ? found.notes : named.notes() };
}

/** How many of some rows, by default of all, hold each of the files' values. */
type RowsOf = (start?: number, end?: number) => Int32Array;

/** The category of each of the files' `values`, and all that rows hold once the `corrected` ones are added. */
export function nameValues(
  source: Source,
  values: string[],
  rowsOf: RowsOf,
  corrected: readonly (readonly [name: string, rows: number])[],
  known: readonly string[],
  areBands = false,
) {
  const { rule } = source;
  const counts = rowsOf();
  const { groups, firstSpellings, keyOf } = mergeSpellings(source, values, counts, rowsOf, known);
  const categoryOf = categoryFinder(
    rule,
    firstSpellings,
    keyOf,
    [...corrected.map(([name]) => name), ...(rule.order ?? [])],
    known,
  );
  const categories = values.map(categoryOf);
  const held = heldCategories(categories, counts, areBands, corrected);
  const notes = () =>
    categoryNotes(source, {
      groups,
      allGroups: () => groupSpellings(rowsBySpelling(values, counts, values.keys()), keyOf),
      categoryOf,
      held,
      keepsSomeCase: keyOf !== spellingKey,
    });
  return { counts, categories, held, notes };
}

export function inUsualOrder(names: readonly string[], guess: Guess | undefined): string[] {
  if (guess?.declared?.valueLabels) return inCodeOrder(inNaturalOrder(names), guess);
  return (guess?.isScale && inScaleOrder(names)) || inNaturalOrder(names);
}

/**
 * The spellings that have variants, grouped by `keyOf`. `firstSpellings` has each group as the first file that holds
 * it has it, which decides the category's name, so that adding rows renames none.
 */
function mergeSpellings(
  source: Source,
  values: string[],
  counts: Int32Array,
  rowsOf: RowsOf,
  known: readonly string[],
) {
  const variants = variantsAmong(values);
  const spellings = rowsBySpelling(values, counts, variants);
  const hasSeveralFiles = source.parts.length > 1;
  const byFile = hasSeveralFiles
    ? source.parts.map((part) => spellingsIn(part, values, rowsOf, variants))
    : [spellings];
  const keyOf = categoryKey(source, byFile[0], known);
  const groups = groupSpellings(spellings, keyOf);
  const firstSpellings = hasSeveralFiles
    ? new Map(byFile.reverse().flatMap((own) => [...groupSpellings(own, keyOf)]))
    : groups;
  return { groups, firstSpellings, keyOf };
}

/** The categories that rows hold, and the rows of each. A band exists even without any. */
function heldCategories(
  categories: readonly string[],
  counts: Int32Array,
  areBands: boolean,
  corrected: Iterable<readonly [name: string, rows: number]>,
): { names: string[]; rows: number[] } {
  const held = new TextIndex();
  const rows: number[] = [];
  const add = (name: string, more: number) => {
    const code = levelOf(held, name);
    if (code !== BLANK) rows[code] = (rows[code] ?? 0) + more;
  };
  for (let code = 0; code < categories.length; code++)
    if (counts[code] > 0 || areBands) add(categories[code], counts[code]);
  for (const [name, more] of corrected) add(name, more);
  return { names: held.texts, rows };
}

/** What the spellings of one category have in common. */
function categoryKey(
  { rule, guess }: Source,
  firstFile: RowsBySpelling,
  known: readonly string[],
): (text: string) => string {
  if (rule.keepSpellings) return (text) => text;
  const cased = new Set(guess?.casedKeys);
  const areCodes =
    known.length > 0
      ? variantsAmong(known).some((code) => !cased.has(spellingKey(known[code])))
      : caseLooksMeant(firstFile);
  if (areCodes) return casedKey;
  if (cased.size === 0) return spellingKey;
  return (text) => (cased.has(spellingKey(text)) ? casedKey(text) : spellingKey(text));
}

function spellingsIn(
  { start, cells }: SheetPart,
  values: string[],
  rowsOf: RowsOf,
  among: readonly number[],
): RowsBySpelling {
  const counts = rowsOf(start, start + cells.codes.length);
  return rowsBySpelling(
    values,
    counts,
    among.filter((code) => counts[code] > 0),
  );
}

/** From a file's spelling to its category. A match to the letter always beats one that ignores case. */
function categoryFinder(
  { renames = [], keepSpellings }: ColumnRule,
  groups: ReadonlyMap<string, [string, number][]>,
  keyOf: (text: string) => string,
  inUse: readonly string[],
  known: readonly string[],
): (text: string) => string {
  const exactKeyOf = keepSpellings ? keyOf : casedKey;
  const exact = new Map(
    [...known.map((name) => [name, name]), ...renames].map(([from, to]) => [exactKeyOf(from), to]),
  );
  const renamed = new Map(renames.map(([from, to]) => [keyOf(from), to]));
  // A category that the project has named keeps that spelling, however a later file tips the counts.
  const named = new Set([...inUse, ...known]);
  const established = new Map([...named].map((name) => [keyOf(name), name]));
  if (exact.size + named.size + groups.size === 0) return keepSpellings ? keyOf : trimmed;
  return (text) => {
    const key = keyOf(text);
    const own = keepSpellings ? text : trimmed(groups.get(key)?.[0][0] ?? text);
    return (
      exact.get(exactKeyOf(text)) ??
      renamed.get(key) ??
      (named.has(own) ? own : (established.get(key) ?? own))
    );
  };
}

/** A cell that was corrected to a number, before or after the column was cut, lands in that number's band. */
function bandedCorrections(source: Source, cuts: readonly number[]): ReadonlyMap<number, string> {
  const renames = new Map(source.rule.renames);
  const named = new Set([...renames.values(), ...(source.rule.order ?? [])]);
  const categoryOf = (row: number, text: string): string => {
    const value = named.has(text) ? NaN : correctedValue(text, 'number', partAt(source, row)?.guess);
    if (Number.isNaN(value)) return text;
    const band = bandNameOf(value, cuts);
    return renames.get(band) ?? band;
  };
  return new Map([...source.corrections].map(([row, text]) => [row, categoryOf(row, text)]));
}

/** A cell that was corrected to a code has that code's label, unless the person has a category of that name. */
function labelledCorrections({ rule, guess, corrections }: Source): ReadonlyMap<number, string> {
  const coding = guess?.declared?.valueLabels && codingOf(rule, { ...guess, holdsLabels: true });
  if (!coding) return corrections;
  const [renames, named] = [new Map(rule.renames), new Set(rule.order)];
  const categoryOf = (text: string): string => {
    const label = named.has(text) ? undefined : coding.category(text);
    return label === undefined ? text : (renames.get(label) ?? label);
  };
  return new Map([...corrections].map(([row, text]) => [row, categoryOf(text)]));
}

function foundValues(
  source: Source,
  known: readonly string[],
): Coded & { areBands: boolean; notes: ColumnNote[] } {
  const { bands } = source.rule;
  if (bands?.length) return { ...typeBands(source, bands), areBands: true };
  const holdsNumbers = source.guess?.kind === 'number';
  const nameOf = (text: string, { guess }: SheetPart, coding: Coding | null): string => {
    const label = coding?.category(text);
    if (label !== undefined) return label;
    if (source.guess?.keepsDecimals) return text;
    // 1, 1.0 and 1,0 are one category, also beside words: programs add the decimals when a column has gaps.
    const value =
      holdsNumbers || /^-?(?:0|[1-9]\d{0,14})[.,]0$/.test(text) ? parseNumber(text, guess.decimalMark) : NaN;
    return withCodeWidth(Number.isNaN(value) ? text : String(value), guess);
  };
  const knownMarkers = new Set(known.flatMap((name) => gapMarker(name) ?? []));
  return { ...codeCells(source, nameOf, knownMarkers), areBands: false, notes: [] };
}
