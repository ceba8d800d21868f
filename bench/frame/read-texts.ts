/** The meaning of a benchmark's texts, from the real encoder. Reading is no part of what these sections time. */
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Workspace } from '@shared/kernel/workspace';
import { MeaningStore } from '@shared/meaning/store';
import { builtInEncoder, findBuiltIn } from '../../electron/encoder/folder';
import { ownReader } from '../../electron/encoder/reader';
import { cachedFile, isCached } from './files';

const store = new MeaningStore(builtInEncoder);

/** Gives the workspace these texts' meaning, and that of all texts before. It is kept between runs. */
export async function readTexts(workspace: Workspace, texts: readonly string[]): Promise<Workspace> {
  const folder = findBuiltIn();
  if (!folder) throw new Error('This benchmark needs a build with the encoder.');
  const name = `${createHash('sha1')
    .update(JSON.stringify([builtInEncoder.id, texts]))
    .digest('hex')}.vectors`;
  const fresh = isCached(name)
    ? new Int8Array()
    : (await ownReader.read({ folder, name: builtInEncoder.name, texts: [...texts] })).vectors;
  store.add(texts, new Int8Array(readFileSync(cachedFile(name, (path) => writeFileSync(path, fresh)))));
  workspace.meanings = [store.meanings];
  return workspace;
}
