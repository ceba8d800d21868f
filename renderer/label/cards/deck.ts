import { computed, ref, shallowRef } from 'vue';
import type { Card } from '@shared/labelling/queues/cards';
import type { Cards } from '@shared/messages/label';

/** How far one can go back. */
const MOST_BEHIND = 200;

/**
 * The cards seen and those to come. The card on screen gives way only when the person moves: news from the engine
 * replaces the cards to come, and never the row or the suggestions that the person may be reading.
 */
export class Deck {
  private readonly seen = shallowRef<Card[]>([]);
  private readonly place = ref(0);
  private coming: Card[] = [];
  private readonly dropped = new Set<number>();
  /** Rows that were seen, and may come again if the queue has them. */
  private readonly released = new Set<number>();

  /** Null while the next card is on its way, and at the end of the queue. */
  readonly card = computed(() => this.seen.value.at(this.place.value) ?? null);
  readonly canGoBack = computed(() => this.place.value > 0);

  get seenRows(): number[] {
    return this.seen.value
      .filter(({ row }, at) => at >= this.place.value || !this.released.has(row))
      .map(({ row }) => row);
  }

  get sinceRandom(): number {
    const origins = this.seen.value.map(({ origin }) => origin);
    return origins.length - 1 - origins.lastIndexOf('random');
  }

  forward(): void {
    if (this.card.value) this.place.value++;
    this.turnUp();
  }

  back(): void {
    this.place.value = Math.max(0, this.place.value - 1);
  }

  /** To the card of one of `rows`, or to the one after it. */
  turnTo(rows: readonly number[], where: 'on' | 'after'): void {
    this.dropped.clear();
    const place = this.seen.value.findIndex(({ row }) => rows.includes(row));
    if (place >= 0) this.place.value = place + Number(where === 'after');
    for (const row of rows) this.released.delete(row);
    const seen = new Set(this.seenRows);
    this.coming = this.coming.filter(({ row }) => !seen.has(row));
    this.turnUp();
  }

  /** Lays what the person has just done over the card on screen, for when they come back to it. */
  note(patch: Partial<Card>): void {
    this.seen.value = this.seen.value.map((card, at) =>
      at === this.place.value ? { ...card, ...patch } : card,
    );
  }

  /** For identical rows that were labelled along with a card. */
  drop(record: number): void {
    this.dropped.add(record);
  }

  /** For when a category has gone. If it was deleted, the rows that it labelled are open again. */
  release(stillStands: (label: string) => boolean): void {
    this.dropped.clear();
    for (const { row, label } of this.seen.value) if (label && !stillStands(label)) this.released.add(row);
  }

  /** `isCategory` tells whether a suggestion on screen still names a category. */
  receive({ shown, next }: Cards, isCategory: (name: string) => boolean): void {
    const held = this.card.value;
    if (held && shown?.row === held.row) {
      const stand =
        held.suggestions.length > 0 && held.suggestions.every(({ category }) => isCategory(category));
      this.note({ ...shown, suggestions: stand ? held.suggestions : shown.suggestions });
    }
    const seen = new Set(this.seenRows);
    this.coming = next.filter(({ row }) => !seen.has(row));
    this.turnUp();
  }

  private turnUp(): void {
    this.coming = this.coming.filter(({ record }) => !this.dropped.has(record));
    const next = this.card.value ? undefined : this.coming.shift();
    if (!next) return;
    this.released.delete(next.row);
    const behind = this.seen.value.filter(({ row }) => row !== next.row).slice(-MOST_BEHIND);
    this.seen.value = [...behind, next];
    this.place.value = this.seen.value.length - 1;
  }
}
