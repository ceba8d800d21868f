import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { expect, test as journey } from './harness';

/** A server of the test's own stands for the internet, and counts what reaches it. */
const test = journey.extend<{ outside: { url: string; visits: string[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, use) => {
    const visits: string[] = [];
    const server = createServer((request, response) => response.end(String(visits.push(request.url!))));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ url: `http://127.0.0.1:${server.address().port}/`, visits });
    server.close().closeAllConnections();
  },
});

const onlyElectron = { tag: '@electron' };
const call = (page, message) => page.evaluate((message) => window.pigeonhole.call(message), message);

test('the page runs no inline script and loads nothing from outside', async ({ app, outside }) => {
  const refused = await app.page.evaluate(async (url) => {
    const refused = [];
    const all = new Promise((resolve) =>
      addEventListener(
        'securitypolicyviolation',
        (event) => refused.push(event.effectiveDirective) === 5 && resolve(0),
      ),
    );
    const add = (tag, properties) =>
      document.head.append(Object.assign(document.createElement(tag), properties));
    add('script', { text: 'document.title = "ran"' });
    add('script', { src: url });
    add('img', { src: url });
    add('link', { rel: 'stylesheet', href: url });
    await fetch(url).catch(() => null);
    await all;
    return refused.sort();
  }, outside.url);
  expect(refused).toEqual(['connect-src', 'img-src', 'script-src-elem', 'script-src-elem', 'style-src-elem']);
  expect(await app.page.title()).not.toBe('ran');
  expect(outside.visits).toEqual([]);
  await app.kill();
  app.complaints.length = 0;
});

test('the page is sandboxed and sees only the bridge', onlyElectron, async ({ app }) => {
  const preferences = await app.electron.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
  });
  const seen = await app.page.evaluate(() => [
    typeof require,
    typeof process,
    Object.keys(window.pigeonhole),
  ]);
  expect(seen).toEqual(['undefined', 'undefined', ['call', 'onEvent']]);
});

test('the window goes nowhere, opens no other and has no network', onlyElectron, async ({ app, outside }) => {
  expect(await app.page.evaluate((url) => window.open(url), outside.url)).toBeNull();
  const outcome = await app.electron.evaluate(async ({ webContents }, url) => {
    const [contents] = webContents.getAllWebContents();
    const prevented = new Promise((resolve) =>
      contents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    );
    await contents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return {
      prevented: await prevented,
      fetched: await contents.session.fetch(url).catch((error) => error.message),
      pages: webContents.getAllWebContents().map((each) => each.getURL()),
    };
  }, outside.url);
  expect(outcome).toEqual({
    prevented: true,
    fetched: 'net::ERR_BLOCKED_BY_CLIENT',
    pages: ['pigeonhole://app/'],
  });
  expect(outside.visits).toEqual([]);
});

test('writing to the clipboard is the only permission', onlyElectron, async ({ app }) => {
  const states = await app.page.evaluate(() =>
    Promise.all(
      ['camera', 'microphone', 'geolocation', 'notifications', 'clipboard-read'].map(
        async (name) => (await navigator.permissions.query({ name })).state,
      ),
    ),
  );
  expect(new Set(states)).toEqual(new Set(['denied']));
  expect(await app.page.evaluate(() => Notification.requestPermission())).toBe('denied');
  await app.page.getByRole('heading', { name: 'Pigeonhole' }).click();
  await app.page.evaluate(() => navigator.clipboard.writeText('copied'));
  expect(await app.electron.evaluate(({ clipboard }) => clipboard.readText())).toBe('copied');
});

test('the page reaches only files that the person chose', onlyElectron, async ({ app }) => {
  const path = app.write('private.csv', 'a,b\n1,2\n');
  const madeUp = { id: path, name: path, path };
  const ask = (name, file) => call(app.page, { method: 'ask', name, input: { file } });
  expect(await ask('project.open', madeUp)).toMatchObject({ problem: { code: 'unknown-file' } });

  await app.openFile('electron/engine/examples/candy.csv');
  await expect(app.page.getByRole('navigation', { name: 'Steps' })).toBeVisible();
  expect(await ask('project.save', madeUp)).toMatchObject({ problem: { code: 'unknown-file' } });
  for (const message of [
    null,
    { method: 'grant', file: { path } },
    { method: 'giveFile', name: 'a.csv', path },
  ])
    expect(await call(app.page, message)).toMatchObject({ ok: false });
  expect(readFileSync(path, 'utf8')).toBe('a,b\n1,2\n');

  const status = await app.page.evaluate(async () => (await fetch('..%2Fnode%2Fmain.js')).status);
  expect(status).toBe(404);
  await app.kill();
  app.complaints.length = 0;
});

test(
  'the gate answers no other window, even one with our page and preload',
  onlyElectron,
  async ({ app }) => {
    const outcome = await app.electron.evaluate(async ({ BrowserWindow }, preload) => {
      const other = new BrowserWindow({ show: false, webPreferences: { preload } });
      await other.loadURL('pigeonhole://app/');
      return other.webContents.executeJavaScript(
        `pigeonhole.call({ method: 'ask', name: 'project.current', input: {} })`,
      );
    }, resolve('out/preload/preload.js'));
    expect(outcome).toMatchObject({ ok: false });
    expect(await call(app.page, { method: 'ask', name: 'project.current', input: {} })).toMatchObject({
      ok: true,
    });
  },
);

test('a document printed to PDF runs no script and loads nothing', onlyElectron, async ({ app, outside }) => {
  const html = `<h1>Report</h1><img src="${outside.url}"><script>document.title = 'script ran'</script>`;
  const path = app.path('report.pdf');
  await app.saveTo(path, () => call(app.page, { method: 'savePdf', name: 'report.pdf', html }));
  expect(readFileSync(path, 'latin1')).toMatch(/^%PDF-/);
  expect(readFileSync(path, 'latin1')).not.toContain('script ran');
  expect(outside.visits).toEqual([]);
  await expect.poll(() => app.electron.windows().length).toBe(1);
});
