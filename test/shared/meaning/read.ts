import { createWorkspace } from '@shared/kernel/workspace';
import { MeaningStore } from '@shared/meaning/store';
import { builtInEncoder, findBuiltIn } from '../../../electron/encoder/folder';
import { ownReader } from '../../../electron/encoder/reader';
import { skipWithoutEncoder } from '../../encoder/skip';

const store = new MeaningStore(builtInEncoder);

/** A workspace that knows these texts' meaning, from the real encoder. */
export async function workspaceThatRead(texts: readonly string[]) {
  skipWithoutEncoder();
  const unread = [...new Set(texts)].filter((text) => !store.has(text));
  if (unread.length > 0)
    store.add(
      unread,
      (await ownReader.read({ folder: findBuiltIn(), name: builtInEncoder.name, texts: unread })).vectors,
    );
  const workspace = createWorkspace();
  workspace.meanings = [store.meanings];
  return workspace;
}
