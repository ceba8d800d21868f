/**
 * What an encoder made of texts: a vector for each, found by a 64-bit hash of the text. A vector is kept as whole
 * numbers from -127 to 127, which hold its direction more closely than the encoder computes it.
 */
import * as z from 'zod';

/** `id` comes from the contents of its files. */
export const encoderSchema = z.object({ id: z.string(), name: z.string() });
export type EncoderName = z.infer<typeof encoderSchema>;

export const storedMeaningsSchema = z
  .object({
    encoder: encoderSchema,
    /** The numbers in a vector. */
    size: z.int().positive().multipleOf(4),
    /** Two halves of a hash for each text. */
    keys: z.custom<Int32Array>((value) => value instanceof Int32Array),
    vectors: z.custom<Int8Array>((value) => value instanceof Int8Array),
  })
  .refine(({ size, keys, vectors }) => keys.length % 2 === 0 && vectors.length === (keys.length / 2) * size);

export type StoredMeanings = z.infer<typeof storedMeaningsSchema>;

/** Plain data over shared memory. Texts that are read later stand past `count`, so a job's view never changes. */
export interface Meanings extends StoredMeanings {
  count: number;
  /** A hash table of places plus one, at most half full. */
  slots: Int32Array;
  /** Its encoder is not to be had here, so no further text can be read. */
  isClosed?: boolean;
}

/** Not a failure: whoever runs the work reads these texts, and starts it again. */
export class Unread extends Error {
  constructor(
    readonly encoder: EncoderName,
    readonly texts: string[],
  ) {
    super('Some texts have not been read yet.');
  }
}

/** Part of the project format. */
export function keyOf(text: string): [low: number, high: number] {
  let [low, high] = [0x243f6a88, 0x13198a2e];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x5bd1e995);
    low ^= low >>> 15;
    high = Math.imul(high + unit + low, 0x2c1b3c6d);
    high ^= high >>> 13;
  }
  return [low, high];
}

/** The slot that holds this key, or the free one that would. */
export function slotOf({ slots, keys, count }: Meanings, low: number, high: number): number {
  for (let slot = high & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
    const place = slots[slot] - 1;
    if (place < 0 || (place < count && keys[2 * place] === low && keys[2 * place + 1] === high)) return slot;
  }
}

/** -1 for a text that is not read. */
export function placeOf(meanings: Meanings, text: string): number {
  const [low, high] = keyOf(text);
  const place = meanings.slots[slotOf(meanings, low, high)] - 1;
  // Another thread may have filled the free slot just now.
  return place < meanings.count ? place : -1;
}

/** An empty text has no meaning, and needs no reading. */
export const isRead = (meanings: Meanings, text: string): boolean =>
  text === '' || placeOf(meanings, text) >= 0;

/** Writes the vector at this place, at this length. */
export function writeVector(
  { size, vectors }: Meanings,
  place: number,
  to: Float32Array,
  start = 0,
  length = 1,
): void {
  const first = place * size;
  let squares = 0;
  for (let at = 0; at < size; at++) squares += vectors[first + at] * vectors[first + at];
  const factor = squares > 0 ? length / Math.sqrt(squares) : 0;
  for (let at = 0; at < size; at++) to[start + at] = factor * vectors[first + at];
}

/** Texts × size, each of length 1, or 0 for an empty text. Throws `Unread`. */
export function vectorsOf(
  meanings: Meanings,
  texts: readonly string[],
): { size: number; values: Float32Array } {
  const { size } = meanings;
  const places = texts.map((text) => placeOf(meanings, text));
  const unread = texts.filter((text, at) => places[at] < 0 && text !== '');
  if (unread.length > 0) throw new Unread(meanings.encoder, unread);
  const values = new Float32Array(texts.length * size);
  places.forEach((place, at) => place >= 0 && writeVector(meanings, place, values, at * size));
  return { size, values };
}
