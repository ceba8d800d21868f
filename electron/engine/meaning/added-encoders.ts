/** The encoders that a person added in the window. Each is a copy in the data folder, so any project can find it. */
import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { type EncoderName, encoderSchema } from '@shared/meaning/meanings';
import { writeAtomically } from '../files/disk';

/** Written last, so a folder without it is an unfinished copy. */
const NAME_FILE = 'encoder.json';

export interface AddedEncoder extends EncoderName {
  folder: string;
}

export class AddedEncoders {
  private readonly folder: string;

  constructor(dataFolder: string) {
    this.folder = join(dataFolder, 'encoders');
  }

  list(): AddedEncoder[] {
    const folders = existsSync(this.folder) ? readdirSync(this.folder) : [];
    return folders.flatMap((name) => {
      const folder = join(this.folder, name);
      try {
        return { ...encoderSchema.parse(JSON.parse(readFileSync(join(folder, NAME_FILE), 'utf8'))), folder };
      } catch {
        return [];
      }
    });
  }

  /** `files` go by their paths within the folder. Nothing is kept unless `identify` accepts the copy. */
  async add(
    files: [path: string, bytes: Uint8Array][],
    identify: (folder: string) => Promise<EncoderName>,
  ): Promise<EncoderName> {
    const folder = join(this.folder, randomUUID());
    const remove = (path: string) => rm(path, { recursive: true, force: true });
    try {
      for (const [path, bytes] of files) {
        await mkdir(dirname(join(folder, path)), { recursive: true });
        await writeAtomically(join(folder, path), [bytes]);
      }
      const encoder = await identify(folder);
      const earlier = this.list().filter(({ id }) => id === encoder.id);
      await writeAtomically(join(folder, NAME_FILE), [Buffer.from(JSON.stringify(encoder))]);
      for (const copy of earlier) await remove(copy.folder);
      return encoder;
    } catch (fault) {
      await remove(folder);
      throw fault;
    }
  }
}
