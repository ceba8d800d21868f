/** Which rows must be held out together: those of one group, and copies of one record. */
import { DisjointSets } from '../arrays/disjoint-sets';
import { ALONE, type Population } from '../model/deal';
import type { Note } from '../note';
import { Problem } from '../problem';
import { BLANK } from '../table/column';
import { plural, quoted } from '../words/format';
import { nearCopies } from '../matching/near-copies';
import { repeatedRecords } from '../matching/repeated-records';
import type { Sample } from './sample';

type Grouped = Pick<Sample, 'training' | 'weighting' | 'splitsCounts' | 'group'>;

interface Grouping {
  /** Parallel to the training rows: a group's number, counted from 0, or `ALONE`. Null if all are alone. */
  groups: Int32Array | null;
  notes: Note[];
}

/** Rows that share a key in any of the lists end in one group. */
function join(keyLists: Int32Array[], size: number): Int32Array {
  const sets = new DisjointSets(size);
  const tied = new Uint8Array(size);
  for (const keys of keyLists) {
    const firsts = new Int32Array(keys.reduce((most, key) => Math.max(most, key), 0) + 1).fill(-1);
    keys.forEach((key, at) => {
      if (key === BLANK) return;
      tied[at] = 1;
      if (firsts[key] === -1) firsts[key] = at;
      else sets.join(at, firsts[key]);
    });
  }
  const numbers = new Int32Array(size).fill(ALONE);
  let next = 0;
  return Int32Array.from(tied, (isTied, at) => {
    if (!isTied) return ALONE;
    const top = sets.rootOf(at);
    if (numbers[top] === ALONE) numbers[top] = next++;
    return numbers[top];
  });
}

function largestShare(groups: Int32Array): number {
  const sizes = new Int32Array(groups.length);
  for (const group of groups) if (group !== ALONE) sizes[group]++;
  return sizes.reduce((most, size) => Math.max(most, size), 0) / groups.length;
}

/** Copies and near copies, as keys. Near copies are let go where they would tie most rows into one. */
function copiesIn({ training, weighting }: Grouped): { keys: Int32Array[]; notes: Note[] } {
  const records = repeatedRecords(training, weighting === 'counts');
  const exact = records ? [records] : [];
  const near = nearCopies(training);
  const size = training.rows.length;
  const keys = near && largestShare(join([...exact, near], size)) <= 0.5 ? [...exact, near] : exact;
  if (keys.length === 0) return { keys, notes: [] };
  const tiedBy = (some: Int32Array[]) => join(some, size).filter((group) => group !== ALONE).length;
  const repeats = tiedBy(keys);
  const nearly = repeats > tiedBy(exact) ? ', word for word or nearly' : '';
  const message =
    `${plural(repeats, 'row')} of the sheet ${repeats === 1 ? 'is a record' : 'are records'} given more than once${nearly}. ` +
    'Copies were held out together, so that none could give away the answer for another.';
  return { keys, notes: [{ code: 'repeated-records', message }] };
}

export function groupRows(sample: Grouped): Grouping {
  const { training, weighting, splitsCounts, group } = sample;
  const size = training.rows.length;
  const copies = copiesIn(sample);
  // A group of its own keeps a row whole.
  const whole = weighting === 'counts' && !splitsCounts ? [training.rows.map((_, at) => at)] : [];
  const ties = [...copies.keys, ...whole];
  if (!group) return { groups: ties.length > 0 ? join(ties, size) : null, notes: copies.notes };

  const keys = training.rows.map((row) => group.codes[row]);
  const chosen = join([keys, ...whole], size);
  if (largestShare(chosen) === 1) {
    const message = `Every labelled row has the same ${quoted(group.name)}, so no group can be held out. Choose another group column, or none.`;
    throw new Problem('one-group', message);
  }
  if (copies.keys.length === 0) return { groups: chosen, notes: [] };
  const both = join([keys, ...ties], size);
  if (largestShare(both) <= Math.max(0.5, largestShare(chosen))) return { groups: both, notes: copies.notes };
  // A common answer such as "none" can chain all groups into one, which would leave nothing to hold out.
  const message = `Most groups of ${quoted(group.name)} have some record in common, so only that column decided which rows were held out together.`;
  return { groups: chosen, notes: [{ code: 'groups-share-records', message, column: group.name }] };
}

/** The sample, ready to be dealt into folds. */
export function populationOf(sample: Grouped): { population: Population; notes: Note[] } {
  const { groups, notes } = groupRows(sample);
  return { population: { training: sample.training, groups, counted: sample.weighting === 'counts' }, notes };
}
