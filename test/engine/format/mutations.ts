/** Small changes to the contents of a project, mostly of a kind that its schemas alone would let through. */
import { isDeepStrictEqual } from 'node:util';
import { pick, type Random } from '@shared/random/random';

const numbers = [
  0,
  -1,
  1,
  2,
  0.5,
  7,
  255,
  1e6,
  2 ** 31 - 1,
  2 ** 53 - 1,
  1e-320,
  1e308,
  -1e308,
  NaN,
  Infinity,
];
const texts = ['', ' ', '__proto__', 'constructor', '<img src=x>', 'no such name'];

interface Spot {
  holder: any;
  key: string | number;
}

/** Every value's place, grouped by its path without indexes, so that long lists are picked no more than short ones. */
function survey(changes: any[]) {
  const spots = new Map<string, Spot[]>();
  const words = new Set<string>();
  function visit(holder: any, key: string | number, path: string) {
    const value = holder[key];
    if (!spots.has(path)) spots.set(path, []);
    spots.get(path)!.push({ holder, key });
    if (typeof value === 'string') words.add(value);
    if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
    const isPair = Array.isArray(value) && value.length === 2;
    for (const inner of Object.keys(value))
      visit(value, inner, `${path}.${Array.isArray(value) && !isPair ? '' : inner}`);
  }
  for (const change of changes)
    for (const key of Object.keys(change)) visit(change, key, `${change.part}.${key}`);
  return { spots, words: [...words] };
}

function altered(value: any, likes: unknown[], words: string[], random: Random) {
  const options: (() => unknown)[] = [() => structuredClone(pick(likes, random))];
  if (random() < 0.3) options.push(() => null);
  if (typeof value === 'boolean') options.push(() => !value);
  if (typeof value === 'number')
    options.push(
      () => value + 1,
      () => pick(numbers, random),
      () => pick(numbers, random),
    );
  if (typeof value === 'string' || value === null)
    options.push(
      () => pick(texts, random),
      () => pick(words, random),
    );
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as any;
    options.push(
      () => list.slice(0, 0),
      () => list.slice(1),
      () => list.slice(0, -1),
      () => list.slice().reverse(),
    );
    if (Array.isArray(list)) options.push(() => [...list, ...list.slice(0, 1)]);
    else
      options.push(
        () => list.slice().fill(pick(numbers, random)),
        () => Object.assign(list.slice(), { [Math.floor(random() * list.length)]: pick(numbers, random) }),
      );
  }
  return pick(options, random)();
}

/** Changes one value in place, and says which. */
export function mutate(changes: any[], random: Random): string {
  const { spots, words } = survey(changes);
  // A part first, or the fits, which have the most paths, would take nearly every turn.
  const part = random() < 0.5 ? pick(changes, random).part : '';
  const path = pick(
    [...spots.keys()].filter((path) => path.startsWith(part)),
    random,
  );
  const alike = spots.get(path)!;
  const { holder, key } = pick(alike, random);
  const value = altered(
    holder[key],
    alike.map((spot) => spot.holder[spot.key]),
    words,
    random,
  );
  if (isDeepStrictEqual(value, holder[key])) return mutate(changes, random);
  holder[key] = value;
  return `${path} = ${String(JSON.stringify(value)).slice(0, 60)}`;
}
