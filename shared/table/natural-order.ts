/** Numbers by value, then words by letter with "item 2" before "item 10". The same on every machine, unlike Intl.Collator. */
export function inNaturalOrder(names: Iterable<string>): string[] {
  const keyed = Array.from(names, (name) => ({
    name,
    value: /^-?\d+(?:\.\d+)?(?:e[-+]?\d+)?$/.test(name) ? Number(name) : Infinity,
    key: name
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .replace(/\d+/g, (digits) => digits.padStart(20, '0')),
  }));
  const compare = <T>(a: T, b: T) => (a < b ? -1 : a > b ? 1 : 0);
  keyed.sort((a, b) => compare(a.value, b.value) || compare(a.key, b.key) || compare(a.name, b.name));
  return keyed.map(({ name }) => name);
}
