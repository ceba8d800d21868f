import { onScopeDispose } from 'vue';
import type { EngineEvent, Events } from '@shared/messages';
import type { HostEvent, MenuAction } from '@shared/messages/host';
import { host } from '../host';

const listeners = new Set<(event: HostEvent) => void>();

/** Called once the window's own listeners stand, since the host then delivers what it has held back. */
export function startListening(): void {
  host.listen((event) => listeners.forEach((listener) => listener(event)));
}

/** These listen for as long as the calling component or store lives. */
export function onHostEvent<Type extends HostEvent['type']>(
  type: Type,
  handle: (event: Extract<HostEvent, { type: Type }>) => void,
): void {
  const listener = (event: HostEvent) => {
    if (event.type === type) handle(event as Extract<HostEvent, { type: Type }>);
  };
  listeners.add(listener);
  onScopeDispose(() => listeners.delete(listener));
}

export function onEngineEvent<Name extends keyof Events>(
  name: Name,
  handle: (value: Events[Name]) => void,
): void {
  onHostEvent('engine', ({ event }) => {
    const sent = event as EngineEvent;
    if (sent.name === name) handle(sent.value as Events[Name]);
  });
}

export function onMenu(action: MenuAction, handle: () => void): void {
  onHostEvent('menu', (event) => {
    if (event.action === action) handle();
  });
}
