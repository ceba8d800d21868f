export const BATCH = 256;
/** Takes what was fetched, or the compiler would leave the fetching out. */
const fetched = new Int32Array(1);

/**
 * Gives each different text the next code. A Map of a million strings visits several of them for each lookup, and
 * is several times slower; here a slot holds the hash beside the code, so a lookup touches one string at most.
 */
export class TextIndex {
  readonly texts: string[] = [];
  /** Pairs of a hash and its code plus one, at most half of them in use. */
  private slots = new Int32Array(16);
  /** The texts before this one have a slot. */
  private slotted = 0;
  /** So that no file can be made to collide. It moves no code. */
  private readonly seed = (Math.random() * 2 ** 32) | 0;

  codeOf(text: string): number {
    this.slotAdded();
    return this.codeBy(text, this.hashOf(text));
  }

  /**
   * The same for many texts. A large index lies outside the processor's cache, so the slots of a batch are first
   * fetched all together, which takes hardly longer than one.
   */
  codesOf(texts: readonly string[], codes: Int32Array = new Int32Array(texts.length)): Int32Array {
    this.slotAdded();
    for (let start = 0; start < texts.length; start += BATCH) {
      const end = Math.min(texts.length, start + BATCH);
      for (let at = start; at < end; at++) codes[at] = this.hashOf(texts[at]);
      const { slots } = this;
      let sum = 0;
      for (let at = start; at < end; at++) sum ^= slots[firstSlot(codes[at], slots)];
      fetched[0] = sum;
      for (let at = start; at < end; at++) codes[at] = this.codeBy(texts[at], codes[at]);
    }
    return codes;
  }

  /** For a text that is known to be new. It costs nothing unless `codeOf` follows. */
  add(text: string): number {
    return this.texts.push(text) - 1;
  }

  /** A text that was added twice keeps its first code. */
  private slotAdded(): void {
    for (let added = this.slotted; added < this.texts.length; this.slotted = ++added)
      this.find(this.texts[added], this.hashOf(this.texts[added]));
  }

  private codeBy(text: string, hash: number): number {
    const code = this.find(text, hash);
    if (code === this.texts.length) this.texts.push(text);
    return code;
  }

  /** Two signs to a step. */
  private hashOf(text: string): number {
    const { length } = text;
    let hash = this.seed ^ length;
    for (let at = 0; at < length; at += 2) {
      const pair = text.charCodeAt(at) | (at + 1 < length ? text.charCodeAt(at + 1) << 16 : 0);
      hash = Math.imul(hash ^ pair, 0x5bd1e995);
      hash ^= hash >>> 15;
    }
    hash = Math.imul(hash, 0x5bd1e995);
    return hash ^ (hash >>> 15);
  }

  /** A text without a slot gets one, with the next code. */
  private find(text: string, hash: number): number {
    const { slots, texts } = this;
    let slot = firstSlot(hash, slots);
    for (; slots[slot + 1] !== 0; slot = nextSlot(slot, slots)) {
      if (slots[slot] === hash && texts[slots[slot + 1] - 1] === text) return slots[slot + 1] - 1;
    }
    slots[slot] = hash;
    slots[slot + 1] = ++this.slotted;
    if (4 * this.slotted > slots.length) this.slots = enlarged(slots);
    return this.slotted - 1;
  }
}

const firstSlot = (hash: number, slots: Int32Array): number => (hash << 1) & (slots.length - 1);
const nextSlot = (slot: number, slots: Int32Array): number => (slot + 2) & (slots.length - 1);

/** Fourfold while that is cheap in memory, which moves each text a third as often. */
function enlarged(old: Int32Array): Int32Array<ArrayBuffer> {
  const slots = new Int32Array((old.length < 2 ** 22 ? 4 : 2) * old.length);
  for (let from = 0; from < old.length; from += 2) {
    if (old[from + 1] === 0) continue;
    let slot = firstSlot(old[from], slots);
    while (slots[slot + 1] !== 0) slot = nextSlot(slot, slots);
    slots[slot] = old[from];
    slots[slot + 1] = old[from + 1];
  }
  return slots;
}
