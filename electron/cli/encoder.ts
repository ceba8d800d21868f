import { resolve } from 'node:path';
import type { Command } from 'commander';
import type { Session } from '@engine/session';
import { chooseEncoder } from '@shared/project/edits/encoder';

export const addEncoderOption = (command: Command): Command =>
  command.option('--encoder <folder>', 'another sentence encoder, to read the meaning of texts with');

export async function useEncoder(session: Session, folder: string | undefined): Promise<void> {
  if (folder !== undefined) session.edit(chooseEncoder(await session.meanings.locate(resolve(folder))));
}
