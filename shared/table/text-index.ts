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
    // A text that was added twice keeps its first code.
    for (let added = this.slotted; added < this.texts.length; this.slotted = ++added)
      this.find(this.texts[added]);
    const code = this.find(text);
    if (code === this.texts.length) this.texts.push(text);
    return code;
  }

  /** For a text that is known to be new. It costs nothing unless `codeOf` follows. */
  add(text: string): number {
    return this.texts.push(text) - 1;
  }

  /** A text without a slot gets one, with the next code. */
  private find(text: string): number {
    let hash = this.seed;
    for (let at = 0; at < text.length; at++) {
      hash = Math.imul(hash ^ text.charCodeAt(at), 0x5bd1e995);
      hash ^= hash >>> 15;
    }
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
