import type { IncomingMessage, ServerResponse } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { limits } from '@shared/limits';
import type { Counted } from '@shared/messages/host';
import { settle, unwrap } from '@shared/problem';
import type { EngineConnection } from '../host/engine-connection';
import { askSchema, fileNameSchema } from '../host/host-call';
import type { Outbox } from '../host/outbox';
import { pageFile } from '../host/page-files';
import type { Downloads } from './downloads';

interface Exchange {
  /** Below the token. */
  path: string;
  /** From the query: a file's name, or a download's id. */
  name: string;
  request: IncomingMessage;
  response: ServerResponse;
}

interface Parts {
  engine: EngineConnection;
  outbox: Outbox;
  downloads: Downloads;
  report(fault: unknown): void;
}

export function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(message);
}

function streamEvents(response: ServerResponse, outbox: Outbox): void {
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
  const toPage = (counted: Counted) => response.write(`data: ${JSON.stringify(counted)}\n\n`);
  outbox.add(toPage);
  response.on('close', () => outbox.remove(toPage));
}

export async function route({ path, name, request, response }: Exchange, parts: Parts): Promise<void> {
  const { engine, outbox, downloads, report } = parts;
  const answer = async (work: () => Promise<unknown>): Promise<void> => {
    const fits = Number(request.headers['content-length']) <= limits.fileBytes;
    if (!fits) return refuse(response, 413, 'That is more than Pigeonhole accepts.');
    response.writeHead(200, { 'Content-Type': 'application/json' });
    response.end(JSON.stringify(outbox.stamp(await settle(work, report))));
  };

  switch (`${request.method} ${path}`) {
    case 'POST ask':
      return answer(async () => {
        const call = askSchema.parse(await json(request));
        const answered = engine.ask(call.name, call.input);
        // The headers tell the page that the engine has this message, so that it may send the next.
        response.flushHeaders();
        return unwrap(await answered);
      });
    case 'POST upload':
      return answer(async () => engine.grant({ name, bytes: await buffer(request) }));
    case 'POST destination':
      return answer(() => downloads.stage(fileNameSchema.parse(name)));
    case 'GET events':
      return streamEvents(response, outbox);
    case 'GET download':
      if (await downloads.send(name, response)) return;
  }

  const file = request.method === 'GET' ? await pageFile(path) : null;
  if (!file) return refuse(response, 404, 'Not found.');
  response.writeHead(200, { 'Content-Type': file.type }).end(file.body);
}
