/**
 * Plain data with typed arrays, as bytes: one JSON section, then the sections that its placeholders stand for, in
 * their order. A JSON section is a 32-bit length and that much text. Each piece is padded to a multiple of 8 bytes,
 * so arrays are read in place.
 */
import * as z from 'zod';

const arrayTypes = {
  Float64Array,
  Float32Array,
  Int32Array,
  Uint32Array,
  Int16Array,
  Uint16Array,
  Int8Array,
  Uint8Array,
};
type ArrayName = keyof typeof arrayTypes;
const arrayNames = Object.keys(arrayTypes) as ArrayName[];

const size = z.int().nonnegative();
const placeholderSchema = z.discriminatedUnion('$', [
  z.object({ $: z.enum(arrayNames), bytes: size }),
  z.object({ $: z.enum(['strings', 'pairs']), sections: size }),
  z.object({ $: z.literal('number'), value: z.enum(['NaN', 'Infinity', '-Infinity']) }),
]);

/** Long lists of texts or pairs go in sections of their own, since one JavaScript string ends at 512 MB. */
const LONG_LIST = 256;
const SECTION_CHARACTERS = 1_000_000;

const aligned = (bytes: number) => Math.ceil(bytes / 8) * 8;
const isText = (value: unknown) => typeof value === 'string';

/** Such as a row and its label. */
const isPair = (value: unknown): boolean =>
  Array.isArray(value) &&
  value.length === 2 &&
  Number.isFinite(value[0]) &&
  (value[1] === null || value[1] === true || isText(value[1]));

type Pair = [number, string | true | null];

const lengthOfPair = ([, value]: Pair): number => 16 + (typeof value === 'string' ? value.length : 0);

const padded = (piece: Uint8Array) => [piece, new Uint8Array(aligned(piece.length) - piece.length)];

function jsonSection(value: unknown, replacer?: (key: string, value: unknown) => unknown): Uint8Array[] {
  const json = new TextEncoder().encode(JSON.stringify(value, replacer));
  return [new Uint8Array(Uint32Array.of(json.length).buffer), json].flatMap(padded);
}

function runsOf<Item>(items: Item[], lengthOf: (item: Item) => number): Item[][] {
  const runs: Item[][] = [];
  for (let start = 0, end = 0; start < items.length; start = end) {
    for (let held = 0; end < items.length && held < SECTION_CHARACTERS; end++) held += lengthOf(items[end]);
    runs.push(items.slice(start, end));
  }
  return runs;
}

/** The pieces to write one after another. Typed arrays are not copied, and texts are encoded only when reached. */
export function* pack(data: unknown): Generator<Uint8Array> {
  const sections: (Uint8Array | unknown[])[] = [];
  yield* jsonSection(data, (_key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'number', value: String(value) };
    if (ArrayBuffer.isView(value)) {
      sections.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return { $: arrayNames.find((name) => value instanceof arrayTypes[name]), bytes: value.byteLength };
    }
    if (!Array.isArray(value) || value.length < LONG_LIST) return value;
    const $ = value.every(isText) ? 'strings' : value.every(isPair) ? 'pairs' : null;
    if (!$) return value;
    const runs =
      $ === 'pairs' ? runsOf(value, lengthOfPair) : runsOf<string>(value, ({ length }) => length + 3);
    sections.push(...runs);
    return { $, sections: runs.length };
  });
  for (const section of sections) yield* Array.isArray(section) ? jsonSection(section) : padded(section);
}

/** Throws where `bytes` is not what `pack` writes. It must start on a multiple of 8 in its buffer. */
export function unpack(bytes: Uint8Array): unknown {
  let position = 0;
  const take = (length: number) => {
    if (position + length > bytes.length) throw new RangeError('A section runs past the end.');
    const section = bytes.subarray(position, position + length);
    position += aligned(length);
    return section;
  };
  const takeJson = (): unknown => {
    const { buffer, byteOffset } = take(4);
    const json = take(new DataView(buffer, byteOffset, 4).getUint32(0, true));
    // The copy is for TextDecoder, which refuses shared memory.
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array(json)));
  };

  const fill = (placeholder: z.infer<typeof placeholderSchema>): unknown => {
    if (placeholder.$ === 'number') return Number(placeholder.value);
    if ('sections' in placeholder) {
      const runs: unknown[] = [];
      while (runs.length < placeholder.sections) runs.push(takeJson());
      // `flat` takes ten times as long.
      return ([] as unknown[]).concat(...runs);
    }
    const Type = arrayTypes[placeholder.$];
    const { buffer, byteOffset, length } = take(placeholder.bytes);
    return new Type(buffer as ArrayBuffer, byteOffset, length / Type.BYTES_PER_ELEMENT);
  };
  const revive = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(revive);
    if ('$' in value) return fill(placeholderSchema.parse(value));
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, revive(inner)]));
  };

  return revive(takeJson());
}
