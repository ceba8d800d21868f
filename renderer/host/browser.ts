import { openExtensions } from '@shared/messages/file-types';
import type { Channels, FileFilter, ChosenFile } from '@shared/messages/host';
import { unwrap, type Outcome } from '@shared/problem';
import { readable } from './readable';

const named = (path: string, name: string) => `${path}?${new URLSearchParams({ name })}`;

/** Addresses are relative, so each carries the token that the page's own begins with. */
const send = (address: string, body?: BodyInit) => fetch(address, { method: 'POST', body });

const post = <T>(address: string, body?: BodyInit) => outcomeOf<T>(send(address, body));

async function outcomeOf<T>(response: Promise<Response>): Promise<Outcome<T>> {
  try {
    return await (await response).json();
  } catch {
    const message =
      'Pigeonhole is no longer running. Start it again, and it will offer your unsaved work back.';
    return { ok: false, problem: { code: 'host-stopped', message } };
  }
}

const upload = async (file: File): Promise<ChosenFile> =>
  unwrap(await post(named('upload', file.name), await readable(file)));

function pickFile(filter: FileFilter): Promise<File | undefined> {
  const input = document.createElement('input');
  input.type = 'file';
  input.accept = openExtensions[filter].map((extension) => `.${extension}`).join();
  return new Promise((resolve) => {
    for (const ending of ['change', 'cancel'])
      input.addEventListener(ending, () => resolve(input.files?.[0]));
    input.click();
  });
}

/** The browser's print dialog offers "Save as PDF". The frame may run no scripts. */
function printDocument(html: string): Promise<Outcome<boolean>> {
  const frame = document.createElement('iframe');
  frame.sandbox.add('allow-same-origin', 'allow-modals');
  frame.style.cssText = 'position: fixed; width: 0; height: 0; border: 0; visibility: hidden';
  frame.srcdoc = html;
  document.body.append(frame);
  return new Promise((resolve) => {
    frame.addEventListener('load', () => {
      frame.contentWindow?.addEventListener('afterprint', () => setTimeout(() => frame.remove()));
      frame.contentWindow?.print();
      resolve({ ok: true, value: true });
    });
  });
}

export function browserHost(): Channels<File> {
  window.addEventListener('beforeunload', (event) => {
    if (document.documentElement.dataset.unsaved === 'true') event.preventDefault();
  });

  // A message waits for the stream of events, or those that it sets off would be lost. It also waits until the
  // engine has the message before it, since requests can overtake each other.
  let turn: Promise<unknown> = Promise.resolve();

  return {
    ask(name, input) {
      const response = turn.then(() => send('ask', JSON.stringify({ method: 'ask', name, input })));
      turn = response.catch(() => undefined);
      return outcomeOf(response);
    },
    listen(listener) {
      const events = new EventSource('events');
      events.addEventListener('message', ({ data }) => listener(JSON.parse(data)));
      // No answer may wait for events that a broken stream will never bring.
      events.addEventListener('error', () => listener({ count: Infinity, event: null }));
      turn = Promise.all([turn, new Promise((resolve) => (events.onopen = events.onerror = resolve))]);
    },
    async chooseFile(filter) {
      const file = await pickFile(filter);
      return file ? upload(file) : null;
    },
    giveFile: upload,
    chooseDestination: async (name) => unwrap(await post(named('destination', name))),
    async deliver({ id, name }) {
      Object.assign(document.createElement('a'), { href: named('download', id), download: name }).click();
    },
    savePdf: (_name, html) => printDocument(html),
    // A browser asks for itself, above, and sends no `leaving`.
    leave: () => Promise.resolve(),
  };
}
