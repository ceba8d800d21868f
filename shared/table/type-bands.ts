/** Cells into a column's bands: by their number or, as in an export of the cleaned sheet, by the band's name. */

import { bandNames, cutIntoBands } from './bands';
import { BLANK } from './column';
import type { ColumnNote } from './column-note';
import { parseNumber } from './numbers';
import type { ColumnRule } from './rule';
import type { Source } from './source';
import type { Coded } from './type-codes';
import { typeValues } from './type-values';

/** Each band's place, under its first name and its present one. A name such as "2" stays a number. */
export function bandsByName({ bands = [], renames = [] }: ColumnRule): Map<string, number> {
  const names = bands.length > 0 ? bandNames(bands) : [];
  const renamed = renames.flatMap(([from, to]) =>
    names.includes(from) && to !== '' && Number.isNaN(parseNumber(to, '.'))
      ? [[to, names.indexOf(from)] as const]
      : [],
  );
  return new Map([...names.map((name, band) => [name, band] as const), ...renamed]);
}

/** Corrected rows are left blank. */
export function typeBands(source: Source, cuts: readonly number[]): Coded & { notes: ColumnNote[] } {
  const byName = bandsByName(source.rule);
  const blankCodes = source.rule.blankCodes ?? [];
  for (const code of blankCodes) byName.delete(code);
  const naming = source.parts.filter(({ cells }) => cells.texts.some((text) => byName.has(text)));
  // As a number, "under 10" would be the limit 10, which lies in the band above.
  const rule =
    naming.length > 0 ? { ...source.rule, blankCodes: [...blankCodes, ...byName.keys()] } : source.rule;
  const { values, notes } = typeValues({ ...source, rule, corrections: new Map() }, 'number');
  const coded = cutIntoBands(values, cuts);
  for (const { cells, start } of naming) {
    const bandOfText = cells.texts.map((text) => byName.get(text));
    cells.codes.forEach((code, row) => {
      const band = Number.isNaN(cells.numbers?.[row] ?? NaN) ? bandOfText[code] : undefined;
      if (band !== undefined) coded.codes[start + row] = band;
    });
  }
  for (const row of source.corrections.keys()) coded.codes[row] = BLANK;
  return { ...coded, notes };
}
