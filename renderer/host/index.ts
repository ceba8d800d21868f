/** The program around the page. No screen knows which one it is. */
import type { Bridge } from '@shared/messages/bridge';
import type { Host, MenuAction } from '@shared/messages/host';
import { browserHost } from './browser';
import { electronHost } from './electron';
import { inOrder } from './in-order';
import { commitTyping, listenForShortcuts, routeAction } from './keys';

declare global {
  interface Window {
    pigeonhole?: Bridge;
  }
}

const around = window.pigeonhole ? electronHost(window.pigeonhole) : browserHost();
const ordered = inOrder(around);

export const host: Host<File> = {
  ...around,
  // The detour through JSON unwraps Vue's proxies, and makes both hosts carry the same values.
  ask: (name, input) => ordered.ask(name, input === undefined ? input : JSON.parse(JSON.stringify(input))),
  listen(listener) {
    const act = (action: MenuAction) => listener({ type: 'menu', action });
    ordered.listen((event) => {
      if (event.type === 'menu') return routeAction(event.action, act);
      if (event.type === 'leaving') commitTyping();
      listener(event);
    });
    listenForShortcuts(act);
  },
};
