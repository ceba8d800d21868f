import type { ReadOptions } from '@shared/reading/read-sheet';
import type { Sheet } from '@shared/table/sheet';
import { held, type Source } from '../files/source';
import { readInParallel } from '../reading/read-in-parallel';

export async function read({ source, options }: { source: Source; options: ReadOptions }): Promise<Sheet> {
  return readInParallel(await held(source), options);
}
