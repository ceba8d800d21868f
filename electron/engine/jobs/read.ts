import type { ReadOptions } from '@shared/reading/read-sheet';
import type { Sheet } from '@shared/table/sheet';
import { readInParallel } from '../reading/read-in-parallel';

export function read(input: { name: string; bytes: Uint8Array; options: ReadOptions }): Promise<Sheet> {
  return readInParallel({ name: input.name, bytes: input.bytes }, input.options);
}
