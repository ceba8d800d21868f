import type { Channels, Host } from '@shared/messages/host';

/** Holds each answer back until the events from before it have been heard, so whoever asked sees their effect. */
export function inOrder(channels: Channels<File>): Pick<Host<File>, 'ask' | 'listen'> {
  /** A page that does not listen yet has nothing to wait for. */
  let heard = Infinity;
  let waiting: { after: number; release(): void }[] = [];

  return {
    async ask(name, input) {
      const { after = 0, ...outcome } = await channels.ask(name, input);
      if (after > heard) await new Promise<void>((release) => waiting.push({ after, release }));
      return outcome;
    },
    listen(listener) {
      heard = 0;
      channels.listen(({ count, event }) => {
        heard = count;
        for (const { after, release } of waiting) if (after <= heard) release();
        waiting = waiting.filter(({ after }) => after > heard);
        if (event) listener(event);
      });
    },
  };
}
