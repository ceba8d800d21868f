import type { Bridge, HostCall } from '@shared/messages/bridge';
import type { Channels } from '@shared/messages/host';
import { unwrap, type Outcome } from '@shared/problem';

export function electronHost(bridge: Bridge): Channels {
  const call = <T>(message: HostCall) => bridge.call(message) as Promise<Outcome<T>>;
  const value = async <T>(message: HostCall) => unwrap(await call<T>(message));

  return {
    ask: (name, input) => call({ method: 'ask', name, input }),
    listen(listener) {
      bridge.onEvent(listener);
      void call({ method: 'listen' });
    },
    chooseFile: (filter) => value({ method: 'chooseFile', filter }),
    giveFile: (name, bytes) => value({ method: 'giveFile', name, bytes }),
    chooseDestination: (name) => value({ method: 'chooseDestination', name }),
    // The engine has written the file where the person wanted it.
    deliver: () => Promise.resolve(),
    savePdf: (name, html) => call({ method: 'savePdf', name, html }),
    leave: () => value({ method: 'leave' }),
  };
}
