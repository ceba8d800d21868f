import { roughKeys, sortedBy } from './rough-order';

const valueOf = (name: string): number =>
  /^-?\d+(?:\.\d+)?(?:e[-+]?\d+)?$/.test(name) ? Number(name) : Infinity;

const keyOf = (name: string): string =>
  (/[^ -~]/.test(name) ? name.normalize('NFKD').replace(/\p{M}/gu, '') : name)
    .toLowerCase()
    .replace(/\d+/g, (digits) => digits.padStart(20, '0'));

const compare = <T>(a: T, b: T) => (a < b ? -1 : a > b ? 1 : 0);

/** Past any number that is likely to be a name. */
const WORDS_FROM = 1e100;

/** Numbers by value, then words by letter with "item 2" before "item 10". The same on every machine, unlike Intl.Collator. */
export function inNaturalOrder(names: readonly string[]): string[] {
  const values = names.map(valueOf);
  const keys = new Array<string | undefined>(names.length);
  const key = (at: number) => (keys[at] ??= keyOf(names[at]));
  return sortedBy(
    names.length,
    (a, b) => compare(values[a], values[b]) || compare(key(a), key(b)) || compare(names[a], names[b]),
    () => roughKeys(names).map((rough, at) => Math.min(values[at], WORDS_FROM * (1 + rough))),
  ).map((at) => names[at]);
}
