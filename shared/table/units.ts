/** Measurements typed with their unit, such as 12 kg. */

/** Each unit's spellings in lower case, of which the first stands for them all, and its size among its kind. */
const SIZES: Record<string, number>[] = [
  { mg: 0.001, 'g|gram|grams': 1, 'kg|kgs|kilo|kilos': 1000, t: 1e6, oz: 28.349523125, 'lb|lbs': 453.59237 },
  {
    mm: 0.001,
    cm: 0.01,
    m: 1,
    km: 1000,
    'in|inch|inches': 0.0254,
    'ft|feet|foot': 0.3048,
    'mi|mile|miles': 1609.344,
  },
  { 'm²|m2|sqm': 1, 'sq ft|sqft|ft²': 0.09290304, ha: 10_000 },
  { ml: 1, cc: 1, l: 1000 },
  {
    ms: 0.001,
    's|sec|secs|second|seconds': 1,
    'min|mins|minute|minutes': 60,
    'h|hr|hrs|hour|hours': 3600,
    'days|day': 86_400,
    'weeks|week': 604_800,
  },
  { 'months|month': 1, 'years|year|yr|yrs|y|years old|year old|y/o|yo': 12 },
  { 'km/h|kmh|kph': 1, mph: 1.609344 },
];
/** Those that no factor turns into another. */
const OTHERS = '°c|ºc|℃ °f|ºf|℉ ° bpm rpm mmhg mg/dl mmol/l kcal kj kw kwh hp hz db kb mb gb tb'.split(' ');

const units = new Map(
  [...SIZES.flatMap(Object.keys), ...OTHERS].flatMap((unit) => {
    const spellings = unit.split('|');
    return spellings.map((spelling) => [spelling, spellings[0]] as const);
  }),
);
const sizes = new Map(
  SIZES.flatMap((kind) => Object.entries(kind).map(([unit, size]) => [unit.split('|')[0], { kind, size }])),
);

export const knownUnit = (word: string): string | undefined => units.get(word.toLowerCase());

/** "weight (kg)", "weight_kg" */
export function unitInHeader(header: string): string | undefined {
  const word = /[([]([^()[\]]+)[)\]]\s*$/.exec(header)?.[1] ?? /[ _,]([^ _,]{2,})$/.exec(header)?.[1];
  return word === undefined || word === 'in' ? undefined : knownUnit(word.replace(/^in /, ''));
}

/** What an amount in one unit is multiplied by to be in the other. Undefined if they measure different things. */
export function conversionFactor(fromUnit: string, toUnit: string): number | undefined {
  if (isSameUnit(fromUnit, toUnit)) return 1;
  const [from, to] = [fromUnit, toUnit].map((unit) => sizes.get(knownUnit(unit) ?? unit));
  return from && from.kind === to?.kind ? from.size / to.size : undefined;
}

const LONGEST = 40;
const measurement = /^\s*([-+−]?[\d.,]*\d)(\s?)([^\d\s.,][^.,]*?)\.?\s*$/;

/** Any one word after a space may be a unit, as in "3 nights". Without the space it must be a known one: 12A is a seat. */
export function splitUnit(text: string): { amount: string; unit: string } | undefined {
  const parts = text.length > LONGEST ? null : measurement.exec(text);
  if (!parts) return undefined;
  const [, amount, space, word] = parts;
  const isWord = space !== '' && /^[\p{L}/]{2,}[²³]?$/u.test(word);
  const unit = knownUnit(word) ?? (isWord ? word.toLowerCase() : undefined);
  return unit === undefined ? undefined : { amount, unit };
}

export const isSameUnit = (a: string, b: string): boolean =>
  a === b || (!units.has(a) && !units.has(b) && (a === `${b}s` || b === `${a}s`));

/** A measurement's amount as typed, and the factor that takes it to `unit`. Undefined unless it is in another that converts. */
export function inOtherUnit(text: string, unit: string): { amount: string; factor: number } | undefined {
  const parts = splitUnit(text);
  const factor = parts && conversionFactor(parts.unit, unit);
  return parts && factor !== undefined && factor !== 1 ? { amount: parts.amount, factor } : undefined;
}

/** "12" from "12 kg". A cell with another unit stays as it is, and so is no number. */
export function withoutUnit(text: string, unit: string | undefined): string {
  if (unit === undefined) return text;
  const parts = splitUnit(text);
  return parts && isSameUnit(parts.unit, unit) ? parts.amount : text;
}
