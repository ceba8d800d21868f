/** Numbers pairs of words in the order they are added. A Map would need a string or an object for every pair. */
import { scramble } from '../../random/random';

export class PairTable {
  size = 0;
  /** The two words of each pair. */
  words = new Int32Array(1024);
  /** Open addressing, at most half full: a pair's number plus 1, or 0. */
  private slots = new Int32Array(1024);

  /** The pair's number, or -1. */
  find(first: number, second: number): number {
    return this.slots[this.slotOf(first, second)] - 1;
  }

  add(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    this.words[2 * this.size] = first;
    this.words[2 * this.size + 1] = second;
    this.slots[slot] = ++this.size;
    if (2 * this.size === this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots, words } = this;
    const mask = slots.length - 1;
    for (let slot = scramble(Math.imul(first, 0x9e3779b1) ^ second) & mask; ; slot = (slot + 1) & mask) {
      const pair = slots[slot] - 1;
      if (pair < 0 || (words[2 * pair] === first && words[2 * pair + 1] === second)) return slot;
    }
  }

  private grow(): void {
    const words = new Int32Array(2 * this.words.length);
    words.set(this.words);
    this.words = words;
    this.slots = new Int32Array(words.length);
    for (let pair = 0; pair < this.size; pair++)
      this.slots[this.slotOf(words[2 * pair], words[2 * pair + 1])] = pair + 1;
  }
}
