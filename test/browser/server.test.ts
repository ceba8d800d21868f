import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { limits } from '@shared/limits';
import { startServer } from '../journeys/harness/server';
import { scratchFolder } from '../scratch-folder';

async function serve() {
  const folder = scratchFolder();
  const env = { ...process.env, PIGEONHOLE_DATA: join(folder, 'data') };
  const { server, ended, address } = await startServer({ env });
  const stop = async () => void (server.kill(), await ended);
  onTestFinished(stop);
  const home = new URL(address);

  /** Sends `path` as it is written, which `fetch` would tidy. */
  async function send(path: string, { method = 'GET', headers = {}, body = '' } = {}) {
    const sent = request({ host: home.hostname, port: home.port, path, method, headers, agent: false }).end(
      body,
    );
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const post = async (path: string, body = '') =>
    JSON.parse((await send(home.pathname + path, { method: 'POST', body })).body);
  const ask = (name: string, input: unknown) => post('ask', JSON.stringify({ method: 'ask', name, input }));
  return { folder, home, send, post, ask, stop };
}

test('serves the page on the loopback address, under a new token at each launch', async () => {
  const [{ home, send }, other] = [await serve(), await serve()];
  expect(home.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[\w-]{32}\/$/);
  expect(other.home.pathname).not.toBe(home.pathname);
  const { status, headers } = await send(home.pathname, { headers: { origin: home.origin } });
  expect(status).toBe(200);
  expect(headers['content-security-policy']).toContain("default-src 'none'; script-src 'self';");
  expect(headers['referrer-policy']).toBe('no-referrer');
});

test('refuses a wrong token, Host or Origin on every route', async () => {
  const { home, send } = await serve();
  const wrong = [
    ['/', {}],
    [`/${'x'.repeat(32)}/`, {}],
    [`${home.pathname.slice(0, -2)}/`, {}],
    [home.pathname, { host: `elsewhere.invalid:${home.port}` }],
    [home.pathname, { origin: 'https://elsewhere.invalid' }],
    [home.pathname, { origin: `http://127.0.0.1:${Number(home.port) + 1}` }],
    [home.pathname, { origin: 'null' }],
  ] as const;
  for (const route of ['GET ', 'GET events', 'GET download', 'POST ask', 'POST upload', 'POST destination']) {
    const [method, path] = route.split(' ');
    for (const [root, headers] of wrong)
      expect(
        (await send(root + path, { method, headers })).status,
        `${route} ${JSON.stringify(headers)}`,
      ).toBe(403);
  }
});

test('serves no file but the page’s own and staged downloads', async () => {
  const { home, send } = await serve();
  for (const path of [
    '../node/cli.js',
    'assets/../../node/cli.js',
    '..%2Fnode%2Fcli.js',
    'download?name=LICENSE',
  ])
    expect((await send(home.pathname + path)).status, path).toBe(404);
});

test('refuses a malformed or oversized request and carries on', async () => {
  const { home, send, post, ask } = await serve();
  for (const body of ['{', 'null', '{"method":"grant","file":{"path":"LICENSE"}}'])
    expect(await post('ask', body)).toMatchObject({ ok: false });
  const headers = { 'content-length': limits.fileBytes + 1 };
  expect((await send(`${home.pathname}upload`, { method: 'POST', headers })).status).toBe(413);
  expect(await ask('project.current', {})).toEqual({ ok: true, value: null, after: 0 });
});

test('an upload opens, and a save stays in a private folder that goes when the server stops', async () => {
  const { folder, home, send, post, ask, stop } = await serve();
  const sheet = await post(
    'upload?name=candy.csv',
    readFileSync('electron/engine/examples/candy.csv', 'utf8'),
  );
  expect(await ask('project.open', { file: sheet.value })).toMatchObject({ ok: true });
  const { value: file } = await post(`destination?name=${encodeURIComponent('../../up.pigeonhole')}`);
  expect(await ask('project.save', { file })).toMatchObject({ ok: true });
  expect(existsSync(join(folder, 'up.pigeonhole'))).toBe(false);
  expect((await send(`${home.pathname}download?name=${file.id}`)).status).toBe(200);
  await stop();
  if (process.platform !== 'win32') expect(readdirSync(folder)).toEqual(['data']);
});
