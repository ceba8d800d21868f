/** A file is written under a draft's name and then renamed. A kill in between leaves the draft behind. */
import { randomUUID } from 'node:crypto';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { hasEnded, OWNER, OWNER_PATTERN } from './owner';

const DRAFT = new RegExp(`^\\.pigeonhole-(${OWNER_PATTERN})-[0-9a-f-]{36}\\.tmp$`);
/** A slow memory stick can take minutes over a large file's last bytes. */
const PATIENCE_MILLISECONDS = 3_600_000;

export const draftIn = (folder: string): string => join(folder, `.pigeonhole-${OWNER}-${randomUUID()}.tmp`);

/** Only tidying, so it never fails. */
export async function removeStrayDrafts(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const owner = DRAFT.exec(name)?.[1];
    const facts = owner && (await stat(join(folder, name)).catch(() => null));
    if (facts && hasEnded(owner, facts.mtimeMs, PATIENCE_MILLISECONDS))
      await rm(join(folder, name)).catch(() => undefined);
  }
}
