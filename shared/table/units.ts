/** Measurements typed with their unit, such as 12 kg. No unit is ever converted into another. */

import { sum } from '../sum';
import type { Cells } from './cells';
import { isGap } from './gaps';

/** Each unit's spellings, in lower case. The first stands for them all. */
const SPELLINGS = [
  'mg, g|gram|grams, kg|kgs|kilo|kilos, t, oz, lb|lbs',
  'mm, cm, m, km, in|inch|inches, ft|feet|foot, mi|mile|miles, m²|m2|sqm, sq ft|sqft|ft², ha, ml, l, cc',
  'ms, s|sec|secs|second|seconds, min|mins|minute|minutes, h|hr|hrs|hour|hours, days|day, weeks|week',
  'months|month, years|year|yr|yrs|y, °c|ºc|℃, °f|ºf|℉, °, km/h|kmh|kph, mph, bpm, rpm, mmhg, mg/dl, mmol/l',
  'kcal, kj, kw, kwh, hp, hz, db, kb, mb, gb, tb',
];
const units = new Map(
  SPELLINGS.flatMap((line) => line.split(', ')).flatMap((unit) => {
    const spellings = unit.split('|');
    return spellings.map((spelling) => [spelling, spellings[0]] as const);
  }),
);

const LONGEST = 40;
const measurement = /^\s*([-+−]?[\d.,]*\d)\s?([^\d\s.,][^.,]*?)\.?\s*$/;

function split(text: string): { amount: string; unit: string | undefined } | undefined {
  const parts = text.length > LONGEST ? null : measurement.exec(text);
  return parts ? { amount: parts[1], unit: units.get(parts[2].toLowerCase()) } : undefined;
}

/** The unit that nine filled cells in ten are written with. Bare numbers count against it, since they may be in another. */
export function unitOf({ texts, textCounts, formCounts }: Cells): string | undefined {
  const rowsWith = new Map<string, number>();
  const rows = sum(textCounts) + sum(formCounts);
  let others = sum(formCounts);
  // Most columns have no unit, which a tenth of their rows proves.
  for (let code = 1; code < texts.length && others <= rows / 10; code++) {
    const unit = split(texts[code])?.unit;
    if (unit !== undefined) rowsWith.set(unit, (rowsWith.get(unit) ?? 0) + textCounts[code]);
    else if (!isGap(texts[code])) others += textCounts[code];
  }
  const filled = others + sum([...rowsWith.values()]);
  return [...rowsWith].find(([, count]) => count >= 0.9 * filled)?.[0];
}

/** "12" from "12 kg". A cell with another unit stays as it is, and so is no number. */
export function withoutUnit(text: string, unit: string | undefined): string {
  const parts = unit === undefined ? undefined : split(text);
  return parts && parts.unit === unit ? parts.amount : text;
}

const stripped = new WeakMap<Cells, { unit: string; cells: Cells }>();

/** The same object each time, so that what is remembered about it holds. */
export function cellsWithoutUnit(cells: Cells, unit: string | undefined): Cells {
  if (unit === undefined) return cells;
  let known = stripped.get(cells);
  if (known?.unit !== unit) {
    known = { unit, cells: { ...cells, texts: cells.texts.map((text) => withoutUnit(text, unit)) } };
    stripped.set(cells, known);
  }
  return known.cells;
}
