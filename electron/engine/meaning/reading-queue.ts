/** Reads each text once, in batches short enough for Cancel to take effect at once, and shows how far it is. */
import type { MeaningStore } from '@shared/meaning/store';
import { MEANING_LANE } from '@shared/messages/meaning';
import { Problem } from '@shared/problem';
import { sum } from '@shared/sum';
import { plural, quoted } from '@shared/words/format';
import { modelBytes } from '../../encoder/folder';
import { MOST_CHARACTERS } from '../../encoder/passages';
import type { Jobs } from '../jobs';

/** Work is counted in characters, of which one core reads about this many in a second. */
export const CHARACTERS_A_SECOND = 80_000;
const BATCH_CHARACTERS = CHARACTERS_A_SECOND / 10;
/** What any text costs, beside its own characters. */
const OVERHEAD_CHARACTERS = 25;
const MOST_MODEL_BYTES = 200e6;
/** The pace is not known sooner. */
const MILLISECONDS_TO_JUDGE = 1500;

export const costOf = (text: string): number => OVERHEAD_CHARACTERS + Math.min(text.length, MOST_CHARACTERS);

export interface Order {
  store: MeaningStore;
  folder: string;
  texts: readonly string[];
  /** It stands back while any other order is open. */
  inBackground: boolean;
}

interface OpenOrder extends Order {
  next: number;
  cost: number;
  done: number;
  began: number;
  cancelled: boolean;
}

function timeLeft(seconds: number): string {
  if (seconds < 10) return 'A few seconds left';
  if (seconds < 55) return `About ${10 * Math.round(seconds / 10)} seconds left`;
  if (seconds < 5400) return `About ${plural(Math.round(seconds / 60), 'minute')} left`;
  return `About ${plural(Math.round(seconds / 3600), 'hour')} left`;
}

export class ReadingQueue {
  private readonly open = new Map<OpenOrder, Promise<unknown>>();
  /** The batch that each text is in just now. */
  private readonly underWay = new Map<string, Promise<void>>();

  constructor(private readonly jobs: Jobs) {}

  async read(wanted: Order): Promise<void> {
    const texts = wanted.texts.filter((text) => !wanted.store.has(text));
    if (texts.length === 0) return;
    const cost = sum(texts.map(costOf));
    const order = { ...wanted, texts, next: 0, cost, done: 0, began: performance.now(), cancelled: false };
    // Another process takes half a second to start, and a copy of the model.
    const affordable = Math.ceil(MOST_MODEL_BYTES / modelBytes(order.folder));
    const lanes = Math.min(this.jobs.reader.lanes, affordable, Math.ceil(cost / CHARACTERS_A_SECOND));
    const work = Promise.all(Array.from({ length: lanes }, () => this.work(order)));
    this.open.set(order, Promise.allSettled([work]));
    this.show();
    try {
      await work;
    } finally {
      order.cancelled = true;
      this.open.delete(order);
      this.show();
    }
  }

  cancel({ onlyBackground = false } = {}): void {
    for (const order of this.open.keys()) if (order.inBackground || !onlyBackground) order.cancelled = true;
    this.show();
  }

  private async work(order: OpenOrder): Promise<void> {
    const { store, texts } = order;
    while (order.next < texts.length) {
      if (order.inBackground)
        await Promise.all([...this.open].map(([other, end]) => (other.inBackground ? null : end)));
      if (order.cancelled) throw new Problem('cancelled', 'Cancelled.');
      const taken = new Set<string>();
      let cost = 0;
      for (; order.next < texts.length && cost < BATCH_CHARACTERS; order.next++) {
        taken.add(texts[order.next]);
        cost += costOf(texts[order.next]);
      }
      const earlier = [...taken].flatMap((text) => this.underWay.get(text) ?? []);
      if (earlier.length > 0) await Promise.allSettled(earlier);
      const unread = [...taken].filter((text) => !store.has(text));
      if (unread.length > 0) {
        const batch = this.readBatch(order, unread);
        for (const text of unread) this.underWay.set(text, batch);
        await batch.finally(() => unread.forEach((text) => this.underWay.delete(text)));
      }
      order.done += cost;
      this.show();
    }
  }

  private async readBatch({ store, folder }: Order, texts: string[]): Promise<void> {
    const { encoder } = store.meanings;
    const { id, vectors } = await this.jobs.reader.read({ folder, name: encoder.name, texts });
    if (id !== encoder.id)
      throw new Problem(
        'encoder-missing',
        `The files of the encoder ${quoted(encoder.name)} have changed since it was chosen. Under Compare’s Options, choose its folder again.`,
      );
    store.add(texts, vectors);
  }

  /** An order that someone waits for comes before the background's. One of a single batch is over too soon to show. */
  private show(): void {
    const long = [...this.open.keys()].filter(({ cost, cancelled }) => cost > BATCH_CHARACTERS && !cancelled);
    const order = long.find(({ inBackground }) => !inBackground) ?? long.at(0);
    if (!order) return this.jobs.showReading(null);
    const fraction = order.done / order.cost;
    const spent = performance.now() - order.began;
    const isJudged = spent > MILLISECONDS_TO_JUDGE && fraction > 0;
    const detail = isJudged ? timeLeft((spent / 1000) * (1 / fraction - 1)) : '';
    this.jobs.showReading({ lane: MEANING_LANE, title: 'Reading meaning', fraction, detail });
  }
}
