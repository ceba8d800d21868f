/** The browser host: the same page and engine, served to this computer alone. */
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { logFault } from '@engine/log';
import { RecoveryFolder } from '@engine/recovery/recovery-folder';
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
function mayUse({ headers, url = '' }: IncomingMessage, home: URL): boolean {
  const given = Buffer.from(url).subarray(0, home.pathname.length);
  return (
    headers.host === home.host &&
    (headers.origin ?? home.origin) === home.origin &&
    given.length === home.pathname.length &&
    timingSafeEqual(given, Buffer.from(home.pathname))
  );
}

const secretAddress = (port: number) =>
  new URL(`http://127.0.0.1:${port}/${randomBytes(24).toString('base64url')}/`);

interface Addresses {
  page: string;
  /** Leads to the page once. It is for a browser's command line, which other users of the computer can list. */
  singleUse: string;
}

/** Serves until the process ends. */
export async function startBrowserHost(file: string | undefined): Promise<Addresses> {
  const dataFolder = openDataFolder();
  const outbox = new Outbox();
  const engine = new EngineConnection({ dataFolder }, { onEvent: (event) => outbox.send(event) });
  // Nobody closes the project when the command is stopped, so what its journal need not keep goes here.
  process.on('exit', () => new RecoveryFolder(dataFolder).sweep());
  const downloads = new Downloads(engine);
  const report = (fault: unknown) => logFault(dataFolder, 'A request from the page failed', fault);
  if (file) outbox.send({ type: 'open', file: await engine.grant({ path: file }) });

  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const [home, entrance] = [secretAddress(port), secretAddress(port)];
  let entered = false;

  server.on('request', (request, response) => {
    for (const [name, value] of Object.entries(safetyHeaders)) response.setHeader(name, value);
    if (!entered && mayUse(request, entrance)) {
      entered = true;
      return void response.writeHead(303, { Location: home.href }).end();
    }
    if (!mayUse(request, home)) return refuse(response, 403, 'Open the address that Pigeonhole printed.');
    const [path, query] = (request.url ?? '').slice(home.pathname.length).split('?');
    const name = new URLSearchParams(query).get('name') ?? '';
    route({ path, name, request, response }, { engine, outbox, downloads, report }).catch((fault) => {
      report(fault);
      response.destroy();
    });
  });
  return { page: home.href, singleUse: entrance.href };
}
