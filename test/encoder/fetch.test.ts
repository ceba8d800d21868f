import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { findBuiltIn } from '../../electron/encoder/folder';
import { scratchFolder } from '../scratch-folder';
import { skipWithoutEncoder } from './skip';

beforeEach(skipWithoutEncoder);

/** A checkout without the encoder, and a hub on this computer that serves what `contents` gives. */
async function checkout(contents: (file: string) => Uint8Array | string) {
  const folder = scratchFolder();
  cpSync('electron/encoder/pinned.json', join(folder, 'electron/encoder/pinned.json'));
  const asked: string[] = [];
  const hub = createServer(({ url }, response) => {
    asked.push(url);
    response.end(contents(url.replace(/^.*resolve\/\w+\//, '')));
  });
  await once(hub.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void hub.close());
  const HF_ENDPOINT = `http://127.0.0.1:${(hub.address() as AddressInfo).port}`;
  const build = (more = {}) =>
    promisify(execFile)(process.execPath, [resolve('scripts/fetch-encoder.mjs')], {
      cwd: folder,
      env: { HF_ENDPOINT, HOME: folder, LOCALAPPDATA: folder, ...more },
    });
  return { asked, build, folder, hasModel: () => existsSync(join(folder, 'out/encoder/onnx')) };
}

test('the build fetches the pinned revision once, and from then on has it in its cache', async () => {
  const { asked, build, folder, hasModel } = await checkout((file) =>
    readFileSync(join(findBuiltIn(), file)),
  );
  await build();
  rmSync(join(folder, 'out'), { recursive: true });
  await build();
  expect(hasModel()).toBe(true);
  expect(asked).toEqual(Array(3).fill(expect.stringContaining('/resolve/751bff37182d3f12')));
});

test('other bytes are not taken: the build goes on, and says how to supply the folder', async () => {
  const { build, hasModel } = await checkout(() => 'a login page');
  expect((await build()).stderr).toMatch(
    /SHA-256 is not the pinned one.*words alone.*PIGEONHOLE_ENCODER=FOLDER/s,
  );
  expect(hasModel()).toBe(false);
  await build({ PIGEONHOLE_ENCODER: findBuiltIn() });
  expect(hasModel()).toBe(true);
});
