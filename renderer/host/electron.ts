import type { Bridge, HostCall } from '@shared/messages/bridge';
import type { Channels, ChosenFile } from '@shared/messages/host';
import { unwrap, type Outcome } from '@shared/problem';
import { readable } from './readable';

const PIECE_BYTES = 2 ** 22;

export function electronHost(bridge: Bridge): Channels<File> {
  const call = <T>(message: HostCall) => bridge.call(message) as Promise<Outcome<T>>;
  const value = async <T>(message: HostCall) => unwrap(await call<T>(message));

  let drops = 0;

  async function giveFile(file: File): Promise<ChosenFile> {
    const { name, size } = await readable(file);
    const drop = ++drops;
    const read = (start: number) => file.slice(start, start + PIECE_BYTES).arrayBuffer();
    for (let start = 0, next = read(0); ; start += PIECE_BYTES) {
      const bytes = new Uint8Array(await next);
      if (start + PIECE_BYTES < size) next = read(start + PIECE_BYTES);
      const piece = { drop, size, start, bytes };
      const chosen = await value<ChosenFile | null>({ method: 'giveFile', name, piece });
      if (chosen) return chosen;
    }
  }

  return {
    ask: (name, input) => call({ method: 'ask', name, input }),
    listen(listener) {
      bridge.onEvent(listener);
      void call({ method: 'listen' });
    },
    chooseFile: (filter) => value({ method: 'chooseFile', filter }),
    giveFile,
    chooseDestination: (name) => value({ method: 'chooseDestination', name }),
    // The engine has written the file where the person wanted it.
    deliver: () => Promise.resolve(),
    savePdf: (name, html) => call({ method: 'savePdf', name, html }),
    leave: () => value({ method: 'leave' }),
  };
}
