/** Whatever turns texts into vectors for the engine: on its own thread, or in other processes. */
import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import type { Encoder } from './encoder';

export interface Batch {
  /** The encoder's, and what the person calls it. */
  folder: string;
  name: string;
  texts: string[];
}

export interface Vectors {
  /** Of the encoder that the folder held. */
  id: string;
  /** Texts × size. */
  vectors: Int8Array;
}

export interface Reader {
  /** How many batches it can read at once. */
  readonly lanes: number;
  read(batch: Batch): Promise<Vectors>;
}

/** Filled up with zeros to a multiple of 4, for the kernel. */
function wholeNumbers(vector: Float64Array): Int8Array {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
  if (!(largest > 0 && largest < Infinity)) throw new RangeError('A vector has no direction.');
  const whole = new Int8Array(Math.ceil(vector.length / 4) * 4);
  for (let at = 0; at < vector.length; at++) whole[at] = Math.round((127 * vector[at]) / largest);
  return whole;
}

const loaded = new Map<string, Promise<Encoder>>();

async function read({ folder, name, texts }: Batch): Promise<Vectors> {
  const loading =
    loaded.get(folder) ?? import('./encoder').then(({ loadEncoder }) => loadEncoder(folder, name));
  loaded.set(folder, loading);
  try {
    const { id, vectorOf } = await loading;
    const each: Int8Array[] = [];
    for (const text of texts) each.push(wholeNumbers(await vectorOf(text)));
    const vectors = new Int8Array(each.length * each[0].length);
    each.forEach((vector, at) => vectors.set(vector, at * vector.length));
    return { id, vectors };
  } catch (fault) {
    loaded.delete(folder);
    if (fault instanceof Problem) throw fault;
    throw new Problem(
      'not-an-encoder',
      `The encoder in the folder ${quoted(name)} does not run. Its files may be damaged, or not those of a sentence encoder. Fetch them again, or choose another.`,
    );
  }
}

/** For a process's main thread alone. */
export const ownReader: Reader = { lanes: 1, read };
