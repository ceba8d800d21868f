import type { App } from 'vue';
import { host } from '../host';

/** A fault in a loop must not keep the engine busy. */
const MOST_FAULTS = 50;

/** Sends the page's uncaught errors to the log, which keeps their places and drops their messages. */
export function logPageFaults(app: App): void {
  let faults = 0;
  const send = (fault: unknown) => {
    if (!(fault instanceof Error) || ++faults > MOST_FAULTS) return;
    const { name, message, stack = '' } = fault;
    void host.ask('log.pageFault', { name, message, stack }).catch(() => undefined);
  };
  // Vue would otherwise catch a component's errors and only print them.
  app.config.errorHandler = (fault) => reportError(fault);
  window.addEventListener('error', ({ error }) => send(error));
  window.addEventListener('unhandledrejection', ({ reason }) => send(reason));
}
