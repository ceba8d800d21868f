import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { EngineConnection } from '../../electron/host/engine-connection';
import { scratchFolder } from '../scratch-folder';

/** The real engine cannot be told to die. */
const mortalEngine = `
const { parentPort } = require('node:worker_threads');
parentPort.on('message', ({ id, name, input }) => {
  if (name === 'throw') throw new Error('a private cell');
  if (name === 'exit') process.exit(3);
  if (name === 'echo') parentPort.postMessage({ type: 'reply', id, outcome: { ok: true, value: input } });
});`;

function connect(source: string) {
  const dataFolder = scratchFolder();
  const script = join(dataFolder, 'engine.js');
  writeFileSync(script, source);
  const events = [];
  const engine = new EngineConnection({ dataFolder }, { onEvent: (event) => events.push(event) }, script);
  onTestFinished(() => engine.close());
  return { engine, events, log: () => readFileSync(join(dataFolder, 'pigeonhole.log'), 'utf8') };
}

const stopped = { ok: false, problem: { code: 'engine-stopped' } };

test.each(['throw', 'exit'])(
  'after a worker’s %s, its requests settle and another takes over',
  async (death) => {
    const { engine, events } = connect(mortalEngine);
    await engine.ask('echo', 1);
    expect(await Promise.all([engine.ask('ignore', null), engine.ask(death, null)])).toMatchObject([
      stopped,
      stopped,
    ]);
    expect(events).toEqual([{ type: 'restarted' }]);
    expect(await engine.ask('echo', 2)).toEqual({ ok: true, value: 2 });
  },
);

test('the log says where the engine died, without the error’s own words', async () => {
  const { engine, log } = connect(mortalEngine);
  await engine.ask('throw', null);
  expect(log()).toMatch(/The engine stopped.*engine\.js/s);
  expect(log()).not.toContain('private');
});

test('a worker that cannot start is tried once for each request', async () => {
  const { engine, events, log } = connect('throw new Error()');
  expect(await engine.ask('echo', 1)).toMatchObject(stopped);
  expect(await engine.ask('echo', 1)).toMatchObject(stopped);
  expect(log().match(/The engine stopped/g)).toHaveLength(2);
  expect(events).toEqual([]);
});

test('closing settles what waits and what comes later', async () => {
  const { engine, events } = connect(mortalEngine);
  await engine.ask('echo', 1);
  const waiting = engine.ask('ignore', null);
  await engine.close();
  expect([await waiting, await engine.ask('echo', 1)]).toMatchObject([stopped, stopped]);
  expect(events).toEqual([]);
});
