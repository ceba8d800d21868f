import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { findBuiltIn } from '../../electron/encoder/folder';
import { scratchFolder } from '../scratch-folder';
import { skipWithoutEncoder } from './skip';

beforeEach(skipWithoutEncoder);

/** Left to itself, the runtime sends its first report after nine seconds. */
const REPORT_MILLISECONDS = 12_000;

/** A proxy on this computer that passes nothing on, so that even a failing test reaches no one. */
async function standIn() {
  const requests: string[] = [];
  const server = createServer((socket) =>
    socket.once('data', (data) => {
      requests.push(data.toString().split('\r\n')[0]);
      socket.destroy();
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { requests, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

// On Windows the runtime ignores these variables, so the stand-in could not hold a report back.
test.runIf(process.platform !== 'win32')(
  'a reading process reports to no one, and leaves no device ID',
  async () => {
    const home = scratchFolder();
    const { requests, address } = await standIn();
    // Nothing is inherited: the runtime is silent by itself under CI, and this process has turned it off already.
    const env = { HOME: home, XDG_CACHE_HOME: home, TMPDIR: home, https_proxy: address, ALL_PROXY: address };
    const reader = spawn(process.execPath, ['out/node/reader.worker.js'], {
      env,
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    reader.send({ folder: findBuiltIn(), name: 'built-in', texts: ['a private message'] });
    const [outcome] = await once(reader, 'message');
    await pause(REPORT_MILLISECONDS);
    reader.disconnect();
    await once(reader, 'exit');

    expect(outcome.value.vectors).toHaveLength(384);
    expect({ requests, files: readdirSync(home, { recursive: true }) }).toEqual({ requests: [], files: [] });
  },
);
