import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Session } from '@engine/session';
import { setValue } from '@shared/project/change';

export const addEncoderOption = (command: Command): Command =>
  command.option('--encoder <folder>', 'another sentence encoder, to read the meaning of texts with');

/** Makes it the project's. A model that was fitted with another still needs its own. */
export async function useEncoder(session: Session, folder: string | undefined): Promise<void> {
  if (folder === undefined) return;
  const encoder = await session.meanings.locate(resolve(folder));
  session.edit({ description: 'choose the encoder', changes: [setValue('encoder', encoder)] });
}
