/**
 * Plain data with typed arrays, as bytes: a 32-bit length, that much JSON, then the sections that the JSON's
 * placeholders stand for, in their order. Each piece starts on a multiple of 8 bytes, so arrays are read in place.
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
  z.object({ $: z.literal('strings'), bytes: z.array(size) }),
  z.object({ $: z.literal('number'), value: z.enum(['NaN', 'Infinity', '-Infinity']) }),
]);

/** Long lists of text go in sections of their own, since one JavaScript string ends at 512 MB. */
const LONG_LIST = 256;
const SECTION_CHARACTERS = 8_000_000;

const aligned = (bytes: number) => Math.ceil(bytes / 8) * 8;
const jsonBytes = (value: unknown, replacer?: (key: string, value: unknown) => unknown) =>
  new TextEncoder().encode(JSON.stringify(value, replacer));
const isText = (value: unknown) => typeof value === 'string';

function textSections(texts: string[]): Uint8Array[] {
  const sections: Uint8Array[] = [];
  for (let start = 0, end = 0; start < texts.length; start = end) {
    for (let held = 0; end < texts.length && held < SECTION_CHARACTERS; end++) held += texts[end].length + 3;
    sections.push(jsonBytes(texts.slice(start, end)));
  }
  return sections;
}

/** The pieces to write one after another. Typed arrays are not copied. */
export function pack(data: unknown): Uint8Array[] {
  const sections: Uint8Array[] = [];
  const json = jsonBytes(data, (_key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) return { $: 'number', value: String(value) };
    if (ArrayBuffer.isView(value)) {
      sections.push(new Uint8Array(value.buffer, value.byteOffset, value.byteLength));
      return { $: arrayNames.find((name) => value instanceof arrayTypes[name]), bytes: value.byteLength };
    }
    if (Array.isArray(value) && value.length >= LONG_LIST && value.every(isText)) {
      const texts = textSections(value);
      sections.push(...texts);
      return { $: 'strings', bytes: texts.map((section) => section.length) };
    }
    return value;
  });
  const length = new Uint8Array(Uint32Array.of(json.length).buffer);
  return [length, json, ...sections].flatMap((piece) => [
    piece,
    new Uint8Array(aligned(piece.length) - piece.length),
  ]);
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
  // The copy is for TextDecoder, which refuses shared memory.
  const takeJson = (length: number): unknown =>
    JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(new Uint8Array(take(length))));

  const fill = (placeholder: z.infer<typeof placeholderSchema>): unknown => {
    if (placeholder.$ === 'number') return Number(placeholder.value);
    if (placeholder.$ === 'strings') return placeholder.bytes.flatMap(takeJson);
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

  const head = take(4);
  return revive(takeJson(new DataView(head.buffer, head.byteOffset, 4).getUint32(0, true)));
}
