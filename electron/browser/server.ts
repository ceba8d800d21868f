/** The browser host: the same page and engine, served to this computer alone. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { logFault } from '@engine/log';
import { openDataFolder } from '../host/data-folder';
import { EngineConnection } from '../host/engine-connection';
import { Outbox } from '../host/outbox';
import { safetyHeaders } from '../host/page-files';
import { Downloads } from './downloads';
import { refuse, route } from './routes';

/**
 * Host stops a web site whose name resolves to this computer, Origin stops its scripts and forms, and the
 * token stops other users and programs. The token is the path's first part: a cookie would go to every port.
 */
function isFromOurPage({ headers, url = '' }: IncomingMessage, home: URL): boolean {
  const given = Buffer.from(url).subarray(0, home.pathname.length);
  return (
    headers.host === home.host &&
    (headers.origin ?? home.origin) === home.origin &&
    given.length === home.pathname.length &&
    timingSafeEqual(given, Buffer.from(home.pathname))
  );
}

/** Serves until the process ends. Returns the page's address. */
export async function startBrowserHost(file: string | undefined): Promise<string> {
  const dataFolder = openDataFolder();
  const outbox = new Outbox();
  const engine = new EngineConnection({ dataFolder }, { onEvent: (event) => outbox.send(event) });
  const downloads = new Downloads(engine);
  const report = (fault: unknown) => logFault(dataFolder, 'A request from the page failed', fault);
  if (file) outbox.send({ type: 'open', file: await engine.grant({ path: file }) });

  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const home = new URL(`http://127.0.0.1:${port}/${randomBytes(24).toString('base64url')}/`);

  server.on('request', (request, response) => {
    for (const [name, value] of Object.entries(safetyHeaders)) response.setHeader(name, value);
    if (!isFromOurPage(request, home))
      return refuse(response, 403, 'Open the address that Pigeonhole printed.');
    const [path, query] = (request.url ?? '').slice(home.pathname.length).split('?');
    const name = new URLSearchParams(query).get('name') ?? '';
    route({ path, name, request, response }, { engine, outbox, downloads, report }).catch((fault) => {
      report(fault);
      response.destroy();
    });
  });
  return home.href;
}
