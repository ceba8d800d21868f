/**
 * The fair set: the labelled start of a random order of all rows. Whatever else picks rows for labelling, every
 * row has the same chance of standing there.
 */
import { isWholesale } from '../project/schemas/labels';
import type { Table } from '../project/table';
import { scramble } from '../random/random';
import { sum } from '../sum';
import { BLANK } from '../table/column';
import type { Sheet } from '../table/sheet';
import { listed, plural, quoted } from '../words/format';
import { labelColumn } from '../project/label-setup';

/** Saved projects depend on this order, so the seed must never change. */
const SEED = 0x51ed270b;
/** Above the most rows of a project. With a random number of 30 bits, a sort key fills a double's 53. */
const ROW_SPAN = 2 ** 23;
export const FEWEST_FAIR_ROWS = 30;
const FEWEST_JUDGED = 10;
/** With no more than this share unlabelled, an accuracy from all labelled rows cannot be far off. */
const HARMLESS_SHARE = 0.1;
/** With no more than this share unlabelled, the labelled rows are as good as the whole sheet. */
const NEGLIGIBLE_SHARE = 0.01;

const FLATTERED =
  'Nearly all labels came from themes, searches or pages of suggestions. Such rows are the easiest, so expect far less of the others than these figures say. A random check gives the true ones.';

const orders = new WeakMap<Sheet[], Int32Array>();

/**
 * Rows by a random number drawn from their file and row number. So rows of a later file fall evenly among the others
 * without changing their order, and reading a file from another header row moves none.
 */
export function randomOrder({ sheets, rowCount }: Table): Int32Array {
  const held = orders.get(sheets);
  if (held) return held;
  const keys = new Float64Array(rowCount);
  let row = 0;
  sheets.forEach(({ rowNumbers }, sheet) => {
    const stream = scramble(SEED + sheet);
    for (const number of rowNumbers) keys[row] = (scramble(stream + number) >>> 2) * ROW_SPAN + row++;
  });
  keys.sort();
  const order = new Int32Array(rowCount).map((_, at) => keys[at] % ROW_SPAN);
  orders.set(sheets, order);
  return order;
}

export const [UNCHECKED, CHECKED, PASSED_OVER, LEFT_OUT] = [0, 1, 2, 3];

/**
 * What the random check makes of each row. A suggestion that was accepted with a page of others agrees with the
 * model by construction, and a search's match with its words, so each is asked again before it may judge the model.
 */
export function checkStates(table: Table): Uint8Array {
  const { name, codes } = labelColumn(table);
  const { origins, marks, leftOut } = table.project;
  const states = new Uint8Array(codes.length);
  for (let row = 0; row < codes.length; row++) if (codes[row] !== BLANK) states[row] = CHECKED;
  origins.get(name)?.forEach((origin, row) => isWholesale(origin) && (states[row] = UNCHECKED));
  marks.get(name)?.forEach((mark, row) => {
    if (states[row] === UNCHECKED && (mark !== 'kept' || codes[row] !== BLANK))
      states[row] = mark === 'kept' ? CHECKED : PASSED_OVER;
  });
  for (const row of leftOut.keys()) states[row] = LEFT_OUT;
  return states;
}

export interface FairSet {
  /** By row: 1 for the fair set, or short of one for the rows labelled one by one. Null where figures should come from all labelled rows. */
  flags: Uint8Array | null;
  /**
   * `whole`: all rows are labelled, or nearly. `fair`: a random sample of all rows. `earlier-files`: a random
   * sample of the files before those that joined last. `too-small`: figures hold only for rows like the labelled.
   */
  standing: 'whole' | 'fair' | 'earlier-files' | 'too-small';
  size: number;
  /** How many more random rows it takes before an accuracy can be shown. */
  toGo: number;
  /** Skipped and unsure rows that the order passed over. */
  skipped: number;
  /** What to say beside a figure, if anything. */
  caveat: string | null;
  /** Too few rows were labelled one by one, so wholesale labels must judge the model. */
  isWholesale?: true;
}

/** The fair set among the first `end` rows. */
function walk(table: Table, states: Uint8Array, end: number): Omit<FairSet, 'caveat'> {
  const counts = [0, 0, 0, 0];
  for (let row = 0; row < end; row++) counts[states[row]]++;
  const uncheckedShare = counts[UNCHECKED] / (counts[UNCHECKED] + counts[CHECKED]);
  if (uncheckedShare <= NEGLIGIBLE_SHARE)
    return { flags: null, standing: 'whole', size: counts[CHECKED], toGo: 0, skipped: counts[PASSED_OVER] };

  const flags = new Uint8Array(states.length);
  let [size, skipped] = [0, 0];
  for (const row of randomOrder(table)) {
    if (row >= end) continue;
    if (states[row] === UNCHECKED) break;
    if (states[row] === PASSED_OVER) skipped++;
    if (states[row] === CHECKED) size += flags[row] = 1;
  }
  // A sample errs by up to 1/√size, and all labelled rows by at most the unlabelled share. In a sheet that came
  // mostly labelled, the order starts with a short run of labels by chance alone, and that run is the worse guide.
  const needed = Math.ceil(Math.max(FEWEST_FAIR_ROWS, 1 / uncheckedShare ** 2));
  const enough = size >= needed;
  const toGo = enough || uncheckedShare <= HARMLESS_SHARE ? 0 : needed - size;
  return { flags: enough ? flags : null, standing: enough ? 'fair' : 'too-small', size, toGo, skipped };
}

/** How many rows the random order starts with that are labelled, whether or not they are enough to go by. */
export const fairSize = (table: Table, states: Uint8Array): number =>
  walk(table, states, table.rowCount).size;

/** Needs a target. Costs a few passes over the rows. */
export function fairRows(table: Table): FairSet {
  const states = checkStates(table);
  const all = walk(table, states, table.rowCount);
  if (all.standing !== 'too-small') {
    const passed = `${plural(all.skipped, 'skipped row')} could not be counted.`;
    return { ...all, caveat: all.skipped > 0 ? passed : null };
  }
  let end = table.rowCount;
  for (let files = table.sheets.length - 1; files > 0; files--) {
    end -= table.sheets[files].rowNumbers.length;
    const earlier = walk(table, states, end);
    if (earlier.standing !== 'fair') continue;
    const later = listed(table.sheets.slice(files).map(({ fileName }) => quoted(fileName)));
    const caveat = `This does not yet cover the rows of ${later}. The random check brings them in.`;
    return { ...earlier, standing: 'earlier-files', caveat };
  }
  const { codes } = labelColumn(table);
  const caveat =
    'The accuracy holds only for rows like those labelled so far. A random check covers the whole sheet.';
  if (!states.some((state, row) => state === UNCHECKED && codes[row] !== BLANK)) return { ...all, caveat };
  // Short of a fair set, wholesale labels still stay out of the figures if they can.
  const flags = states.map((state) => Number(state === CHECKED));
  if (sum(flags) >= FEWEST_JUDGED) return { ...all, flags, caveat };
  return { ...all, caveat: FLATTERED, isWholesale: true };
}

/** Whether a test that holds out so many of the flagged rows can go by those alone. */
export const isEnoughToJudge = (heldOut: number, flags: Uint8Array): boolean =>
  heldOut >= FEWEST_FAIR_ROWS || (heldOut >= FEWEST_JUDGED && heldOut === sum(flags));
