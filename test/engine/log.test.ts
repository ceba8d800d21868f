import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { logPath, logTo, traceOf } from '@engine/log';
import { scratchFolder } from '../scratch-folder';
import { startEngine } from './engine-under-test';

test('a fault is logged by its kind and place, without what it quotes', () => {
  const trace = traceOf(new RangeError('No such cell: secret\n    at secret (secret.js:1:1)'));
  expect(trace).toMatch(/^RangeError\n {4}at log\.test\.ts:\d+:\d+/);
  expect(trace).not.toContain('secret');
  expect(traceOf('secret')).toBe('string');
});

test.each([
  'TypeError: secret\n    at show (http://127.0.0.1:80/secret-token/assets/index-a1.js:3:14)',
  'show@http://127.0.0.1:80/secret-token/assets/index-a1.js:3:14',
])('the page’s errors are logged without their message or address', async (stack) => {
  const app = startEngine();
  await app.ask('log.pageFault', { name: 'TypeError', message: 'secret', stack });
  expect(readFileSync(logPath(app.folder), 'utf8')).toMatch(
    /^\S+ The page failed: TypeError\n {4}at index-a1.js:3:14 show\n$/,
  );
});

test('the log stays small and keeps its latest entry', () => {
  const folder = scratchFolder();
  const log = logTo(folder);
  for (let entry = 0; entry < 555; entry++) log(`${'x'.repeat(10_000)} ${entry}`);
  const bytes = readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  expect(bytes).toBeLessThan(2_100_000);
  expect(readFileSync(logPath(folder), 'utf8')).toMatch(/ 554\n$/);
});
