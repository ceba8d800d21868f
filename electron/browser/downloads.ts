import { createReadStream, mkdtempSync, rmSync } from 'node:fs';
import { mkdtemp, stat } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ChosenFile } from '@shared/messages/host';
import type { EngineConnection } from '../host/engine-connection';

/** A browser cannot name a path, so the engine writes to a private folder and the browser fetches from it. */
export class Downloads {
  private readonly folder = mkdtempSync(join(tmpdir(), 'pigeonhole-'));
  private readonly paths = new Map<string, string>();

  constructor(private readonly engine: EngineConnection) {
    process.on('exit', () => rmSync(this.folder, { recursive: true, force: true }));
  }

  async stage(name: string): Promise<ChosenFile> {
    const path = join(await mkdtemp(join(this.folder, 'download-')), name);
    const file = await this.engine.grant({ path, temporary: true });
    this.paths.set(file.id, path);
    return file;
  }

  /** False if the id stands for no staged file. */
  async send(id: string, response: ServerResponse): Promise<boolean> {
    const path = this.paths.get(id);
    if (!path) return false;
    response.writeHead(200, {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': 'attachment',
      'Content-Length': (await stat(path)).size,
    });
    await pipeline(createReadStream(path), response);
    await this.engine.ask('project.delivered', { file: { id, name: basename(path) } });
    return true;
  }
}
