import type { Answer, Counted, HostEvent } from '@shared/messages/host';
import type { Outcome } from '@shared/problem';

type Page = (counted: Counted) => void;

/** Carries events to the pages that listen. While none does, a file to open waits for the next one. */
export class Outbox {
  private readonly pages = new Set<Page>();
  private readonly held: HostEvent[] = [];
  private count = 0;

  get heard(): boolean {
    return this.pages.size > 0;
  }

  send(event: HostEvent): void {
    const count = ++this.count;
    for (const page of this.pages) page({ count, event });
    // Other events would be stale: a page that loads asks the engine for its present state.
    if (!this.heard && (event.type === 'open' || event.type === 'restarted')) this.held.push(event);
  }

  /** Lets the page hold an answer back until it has heard every event so far. */
  stamp(outcome: Outcome<unknown>): Answer {
    return { ...outcome, after: this.count };
  }

  add(page: Page): void {
    this.pages.add(page);
    page({ count: this.count, event: null });
    for (const event of this.held.splice(0)) this.send(event);
  }

  remove(page: Page): void {
    this.pages.delete(page);
  }
}
