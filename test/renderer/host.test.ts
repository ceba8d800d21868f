import { setImmediate as settled } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { browserHost } from '@renderer/host/browser';
import { inOrder } from '@renderer/host/in-order';
import { Outbox } from '../../electron/host/outbox';

/** A host whose answers are at once, and whose events wait until they are let through. */
function slowEvents() {
  const outbox = new Outbox();
  const onTheirWay: (() => void)[] = [];
  const host = inOrder({
    async ask(name) {
      if (name === 'edit') outbox.send({ type: 'engine', event: 'edited' });
      return outbox.stamp({ ok: true, value: name });
    },
    listen: (listener) => outbox.add((counted) => onTheirWay.push(() => listener(counted))),
  } as any);
  return { outbox, host, letThrough: () => onTheirWay.splice(0).forEach((deliver) => deliver()) };
}

test('an answer waits for the events before it, and for no later one', async () => {
  const { outbox, host, letThrough } = slowEvents();
  const seen: unknown[] = [];
  host.listen((event: any) => seen.push(event.event));
  void host.ask('edit', {}).then((outcome) => seen.push(outcome));
  await settled();
  expect(seen).toEqual([]);
  letThrough();
  outbox.send({ type: 'engine', event: 'later' });
  await settled();
  expect(seen).toEqual(['edited', { ok: true, value: 'edit' }]);
});

test('no answer waits for an event from before the page listened', async () => {
  const { host, letThrough } = slowEvents();
  expect(await host.ask('edit', {})).toEqual({ ok: true, value: 'edit' });
  host.listen(() => undefined);
  const answer = host.ask('look', {});
  await settled();
  letThrough();
  expect(await answer).toEqual({ ok: true, value: 'look' });
});

/** The browser's host over a network on which the test decides when each request is answered. */
function inBrowser() {
  const requests: { name: string; answer(after: number): void }[] = [];
  const stream: any = new EventTarget();
  vi.stubGlobal('window', new EventTarget());
  vi.stubGlobal('EventSource', function () {
    return stream;
  });
  vi.stubGlobal('fetch', (_: string, { body }: any) => {
    const { name } = JSON.parse(body);
    return new Promise((resolve) =>
      requests.push({ name, answer: (after) => resolve(Response.json({ ok: true, value: name, after })) }),
    );
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  const host = inOrder(browserHost());
  host.listen(() => undefined);
  const sent = async () => (await settled(), requests.map(({ name }) => name));
  return { host, stream, requests, sent };
}

test('a browser sends a message only once events flow and the engine has the one before', async () => {
  const { host, stream, requests, sent } = inBrowser();
  void host.ask('label', {});
  void host.ask('undo', {});
  expect(await sent()).toEqual([]);
  stream.onopen();
  expect(await sent()).toEqual(['label']);
  requests[0].answer(0);
  expect(await sent()).toEqual(['label', 'undo']);
});

test('an answer settles although the stream of events breaks', async () => {
  const { host, stream, requests, sent } = inBrowser();
  stream.onopen();
  const answer = host.ask('label', {});
  await sent();
  requests[0].answer(3);
  await sent();
  stream.dispatchEvent(new Event('error'));
  expect(await answer).toEqual({ ok: true, value: 'label' });
});
