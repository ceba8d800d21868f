import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { writeAtomically } from './disk';

const MOST = 8;

/** The files opened or saved last, newest first. The list is a convenience: losing it stops nothing. */
export class RecentFiles {
  private readonly file: string;

  constructor(dataFolder: string) {
    this.file = join(dataFolder, 'recent.json');
  }

  list(): string[] {
    try {
      const paths = z.array(z.string()).parse(JSON.parse(readFileSync(this.file, 'utf8')));
      return paths.filter((path) => existsSync(path));
    } catch {
      return [];
    }
  }

  async add(path: string): Promise<void> {
    const paths = [...new Set([path, ...this.list()])].slice(0, MOST);
    await writeAtomically(this.file, [Buffer.from(JSON.stringify(paths))], { mode: 0o600 }).catch(
      () => undefined,
    );
  }
}
