import type { HostEvent } from '@shared/messages/host';

type Page = (event: HostEvent) => void;

/** Carries events to the pages that listen. While none does, a file to open waits for the next one. */
export class Outbox {
  private readonly pages = new Set<Page>();
  private held: HostEvent[] = [];

  get heard(): boolean {
    return this.pages.size > 0;
  }

  send(event: HostEvent): void {
    for (const page of this.pages) page(event);
    // Other events would be stale: a page that loads asks the engine for its present state.
    if (!this.heard && (event.type === 'open' || event.type === 'restarted')) this.held.push(event);
  }

  add(page: Page): void {
    this.pages.add(page);
    for (const event of this.held) page(event);
    this.held = [];
  }

  remove(page: Page): void {
    this.pages.delete(page);
  }
}
