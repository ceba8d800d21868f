/** Which unlabelled rows to ask next. bench/labelling/selection.ts measures what these choices save. */
import type { Workspace } from '../../kernel/workspace';
import { neighboursOf } from '../../likeness/neighbours';
import { classTotals, type Training } from '../../model/training';
import { sum } from '../../sum';
import { isTextAlone } from '../../terms/words/words';
import { herd } from './herding';
import { lowest } from './lowest';
import { type Distance, distancesAmong } from './sketch';
import type { SuggestRequest } from './suggest';
import type { TextMap } from './text-map';

/** The sheet is covered until there are so many labels for each category found. */
const COVERING_LABELS = 3;
const FEWEST_COVERING = 20;
/** Covering compares every pair of so many rows. */
const COVERED_ROWS = 400;
/** For each place in a batch, so many of the most doubtful rows compete. */
const RIVALS = 4;
/** A longer batch is spread only at its head. */
const MOST_SPREAD = 100;
/** Rows are near-duplicates below this share of the mean squared distance between so many ordinary rows. */
const NEAR = 0.02;
const ORDINARY_ROWS = 40;
/** How many copies the search for doubtful rows can see past. */
const MOST_COPIES = 2_000;
/** Texts are herded until so many have labels. By then the map's sample has few good ones left. */
const MOST_HERDED = 1_000;
const LEAST_KAPPA = 0.15;

function stillFindingCategories(training: Training): boolean {
  const { rows, classes } = training;
  const totals = classTotals(training, null);
  // By Good and Turing, the share of labels that are alone in their category is the chance of meeting a new one.
  const alone = totals.filter((total) => total === 1).length;
  return (
    rows.length < Math.max(FEWEST_COVERING, COVERING_LABELS * classes.length) || alone > 0.1 * rows.length
  );
}

/** Beside other columns, the text may be a name that says nothing. It counts if like texts get like labels. */
function textCounts(workspace: Workspace, map: TextMap, training: Training): boolean {
  const { columns, rows, labels } = training;
  if (isTextAlone(columns) || rows.length < FEWEST_COVERING) return true;
  const { places } = neighboursOf(workspace, map.placeRows(rows), 1);
  const agreed = labels.filter((label, at) => label === labels[places[at]]).length / rows.length;
  const shares = classTotals(training, new Float64Array(rows.length).fill(1 / rows.length));
  const byChance = sum(shares.map((share) => share ** 2));
  return agreed - byChance >= LEAST_KAPPA * (1 - byChance);
}

/** The first `size` positions × themselves, and the mean of that. */
function allPairs(distance: Distance, size: number) {
  const pairs = new Float32Array(size * size);
  let sum = 0;
  for (let a = 0; a < size; a++)
    for (let b = 0; b < a; b++) sum += pairs[a * size + b] = pairs[b * size + a] = distance(a, b);
  return { pairs, mean: (2 * sum) / size ** 2 };
}

/** Greedy k-medoids: each pick is the row that brings a sample of the sheet closest to some row already asked. */
function cover(workspace: Workspace, { training, pool, open, passed, batch }: SuggestRequest): number[] {
  const size = Math.min(open, COVERED_ROWS);
  const rows = Int32Array.from([...pool.subarray(0, size), ...training.rows.slice(-COVERED_ROWS), ...passed]);
  const distance = distancesAmong(workspace, training.columns, rows);
  const { pairs, mean } = allPairs(distance, size);
  const nearest = new Float32Array(size).fill(mean);
  for (let at = 0; at < size; at++)
    for (let asked = size; asked < rows.length; asked++)
      nearest[at] = Math.min(nearest[at], distance(at, asked));

  const picked = new Set<number>();
  while (picked.size < Math.min(batch, size, MOST_SPREAD)) {
    let [best, mostGained] = [0, -1];
    for (let rival = 0; rival < size; rival++) {
      if (picked.has(rival)) continue;
      let gained = 0;
      for (let at = 0; at < size; at++) gained += Math.max(0, nearest[at] - pairs[rival * size + at]);
      if (gained > mostGained) [best, mostGained] = [rival, gained];
    }
    picked.add(best);
    for (let at = 0; at < size; at++) nearest[at] = Math.min(nearest[at], pairs[best * size + at]);
  }
  return [...picked].map((at) => rows[at]);
}

/** The smallest gaps first, without near-duplicates of an earlier or a skipped row. */
function spread(
  workspace: Workspace,
  { training, pool, open, passed, batch }: SuggestRequest,
  gaps: Float32Array,
) {
  // Rows with the very same gap are copies, however many there are.
  const doubtful = lowest(gaps, MOST_COPIES + batch)
    .filter((at, place, sorted) => place === 0 || gaps[at] !== gaps[sorted[place - 1]])
    .map((at) => pool[at]);
  const rivals = doubtful.slice(0, RIVALS * Math.min(batch, MOST_SPREAD));
  const ordinary = pool.subarray(0, Math.min(open, ORDINARY_ROWS));
  const rows = Int32Array.from([...ordinary, ...passed, ...rivals]);
  const distance = distancesAmong(workspace, training.columns, rows);
  const near = NEAR * allPairs(distance, ordinary.length).mean;

  const asked = Array.from(passed, (_, at) => ordinary.length + at);
  for (let at = rows.length - rivals.length; at < rows.length; at++)
    if (asked.every((other) => distance(at, other) > near)) asked.push(at);
  const apart = asked.slice(passed.length).map((at) => rows[at]);
  return (batch > MOST_SPREAD ? apart.concat(doubtful.slice(rivals.length)) : apart).slice(0, batch);
}

/** `gaps` are those between the two likeliest categories of the pool's open rows. Null without a model. */
export function mostUseful(
  workspace: Workspace,
  request: SuggestRequest,
  gaps: Float32Array | null,
  map: TextMap | null,
): number[] {
  const { training, pool, open, passed, batch } = request;
  if (open === 0 || training.columns.length === 0) return [];
  const asked = Int32Array.from([...training.rows.subarray(0, MOST_HERDED), ...passed]);
  const count = Math.min(batch, MOST_HERDED - training.rows.length);
  const herded =
    map && count > 0 && textCounts(workspace, map, training)
      ? herd(workspace, map, { open: pool.subarray(0, open), gaps, asked, count })
      : [];
  if (herded.length === batch) return herded;
  const others =
    gaps && !stillFindingCategories(training) ? spread(workspace, request, gaps) : cover(workspace, request);
  return [...new Set([...herded, ...others])].slice(0, batch);
}
