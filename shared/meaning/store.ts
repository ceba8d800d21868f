import { limits } from '../limits';
import { Problem } from '../problem';
import { sharedArray } from '../table/shared-arrays';
import { count as inWords } from '../words/format';
import { type EncoderName, keyOf, type Meanings, placeOf, slotOf, type StoredMeanings } from './meanings';

const FIRST_ROOM = 1024;

/** One encoder's vectors. It only grows, so other threads can read it meanwhile. */
export class MeaningStore {
  private held: Meanings;

  constructor(encoder: EncoderName, stored?: StoredMeanings) {
    const empty = { keys: new Int32Array(), vectors: new Int8Array(), slots: new Int32Array(1) };
    this.held = { encoder, size: 0, count: 0, ...empty };
    if (stored) this.put(stored.keys, stored.vectors);
  }

  get meanings(): Meanings {
    return { ...this.held };
  }

  has(text: string): boolean {
    return text === '' || placeOf(this.held, text) >= 0;
  }

  /** `vectors` is texts × size. */
  add(texts: readonly string[], vectors: Int8Array): void {
    this.put(Int32Array.from(texts.flatMap(keyOf)), vectors);
  }

  /** Only these texts, so that nothing of a query or of another file is saved. Null if none of them is read. */
  stored(lists: readonly (readonly string[])[]): StoredMeanings | null {
    const { held } = this;
    const { encoder, size } = held;
    const wanted = new Set<number>();
    for (const texts of lists) for (const text of texts) wanted.add(placeOf(held, text));
    wanted.delete(-1);
    if (wanted.size === 0) return null;
    const [keys, vectors] = [new Int32Array(2 * wanted.size), new Int8Array(size * wanted.size)];
    [...wanted].forEach((place, at) => {
      keys.set(held.keys.subarray(2 * place, 2 * (place + 1)), 2 * at);
      vectors.set(held.vectors.subarray(size * place, size * (place + 1)), size * at);
    });
    return { encoder, size, keys, vectors };
  }

  private put(keys: Int32Array, vectors: Int8Array): void {
    const added = keys.length / 2;
    if (added === 0) return;
    const size = vectors.length / added;
    if (this.held.count + added > this.held.keys.length / 2) this.enlarge(this.held.count + added, size);
    const { held } = this;
    for (let at = 0; at < added; at++) {
      const slot = slotOf(held, keys[2 * at], keys[2 * at + 1]);
      if (held.slots[slot] !== 0) continue;
      held.keys.set(keys.subarray(2 * at, 2 * (at + 1)), 2 * held.count);
      held.vectors.set(vectors.subarray(size * at, size * (at + 1)), size * held.count);
      held.slots[slot] = ++held.count;
    }
  }

  private enlarge(needed: number, size: number): void {
    if (needed > limits.meanings)
      throw new Problem(
        'too-many-meanings',
        `Pigeonhole can hold the meaning of ${inWords(limits.meanings)} different texts at once. Use fewer rows, or fit the plain model, which goes by words alone.`,
      );
    const { encoder, count, keys, vectors } = this.held;
    const room = 2 ** Math.ceil(Math.log2(Math.max(needed, FIRST_ROOM)));
    this.held = {
      encoder,
      size,
      count: 0,
      keys: sharedArray(Int32Array, 2 * room),
      vectors: sharedArray(Int8Array, size * room),
      slots: sharedArray(Int32Array, 2 * room),
    };
    this.put(keys.subarray(0, 2 * count), vectors.subarray(0, size * count));
  }
}
