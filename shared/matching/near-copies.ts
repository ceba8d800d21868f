/**
 * Texts that are one message twice: forwarded, quoted, signed, or sent again with a word changed. Texts that follow a
 * template are not, since new rows will follow it too. They are told apart by their numbers: copies come a few at a time.
 */
import { DisjointSets } from '../arrays/disjoint-sets';
import { clamp } from '../clamp';
import { scramble } from '../random/random';
import { BLANK, type TextColumn } from '../table/column';
import type { ComparedRows } from './chance';

/** Texts are compared by their runs of so many letters, up to `MOST_LETTERS`. */
const GRAM = 4;
const MOST_LETTERS = 1_000;
const FEWEST_LETTERS = 10;
/** A text with additions holds nearly all of the original, which is much of it. One with changes shares most of both. */
const ADDED_TO = { ofShorter: 0.9, ofLonger: 0.5 };
const CHANGED = 0.78;
/** Runs that a twentieth of the texts have, or more, count for less: they are greetings and signatures. */
const FULL_WEIGHT = Math.log(20);
const SAMPLED_TEXTS = 5_000;
const TABLE_SIZE = 2 ** 20;

/** Only texts that share a longer run are compared. Each text offers so many of those. */
const SHINGLE = 10;
const MOST_SHINGLES = 24;
const MOST_SHINGLES_IN_ALL = 4_000_000;
const COMPARISONS_A_TEXT = 8;
const MOST_COMPARISONS = 1_500_000;
const TEXT_SPAN = 2 ** 23;

/** More rows than this are a template. Where templates hold a third of the alike rows, so are the smaller sets. */
const MOST_COPIES = 12;
const TEMPLATE_SHARE = 1 / 3;

const lettersOf = (text: string): string =>
  text
    .slice(0, 2 * MOST_LETTERS)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, '')
    .slice(0, MOST_LETTERS);

/** A Chinese or Korean character says about as much as three letters. */
const widthOf = (text: string, at: number): number => (text.charCodeAt(at) >= 0x2e80 ? 3 : 1);

/** Writes the hash of each run of `width` letters into `hashes`, and gives their number. */
function hashRuns(text: string, width: number, hashes: Uint32Array): number {
  let found = 0;
  for (let start = 0; start < text.length; start++) {
    let [hash, filled] = [0, 0];
    for (let at = start; filled < width; at++) {
      if (at === text.length) return found;
      hash = Math.imul(hash, 65_599) + text.charCodeAt(at);
      filled += widthOf(text, at);
    }
    hashes[found++] = scramble(hash);
  }
  return found;
}

function copyTest(texts: string[]): (a: number, b: number) => boolean {
  const hashes = new Uint32Array(MOST_LETTERS);
  const marks = new Int32Array(TABLE_SIZE);
  const uses = new Uint16Array(TABLE_SIZE);
  let mark = 0;
  /** Visits each different run once, and says whether the text before had it too. */
  function visit(text: string, onRun: (run: number, isShared: boolean) => void): void {
    mark++;
    const found = hashRuns(text, GRAM, hashes);
    for (let at = 0; at < found; at++) {
      const run = hashes[at] % TABLE_SIZE;
      if (marks[run] !== mark) onRun(run, marks[run] === mark - 1);
      marks[run] = mark;
    }
  }
  const stride = Math.ceil(texts.length / SAMPLED_TEXTS);
  const sampled = Math.ceil(texts.length / stride);
  for (let at = 0; at < texts.length; at += stride) visit(texts[at], (run) => uses[run]++);
  const weights = Float32Array.from({ length: sampled + 1 }, (_, used) =>
    Math.min(FULL_WEIGHT, Math.log((sampled + 1) / used)),
  );

  return (a, b) => {
    let [first, second, shared] = [0, 0, 0];
    visit(texts[a], (run) => (first += weights[uses[run]]));
    visit(texts[b], (run, isShared) => {
      second += weights[uses[run]];
      if (isShared) shared += weights[uses[run]];
    });
    const [ofShorter, ofLonger] = [shared / Math.min(first, second), shared / Math.max(first, second)];
    return ofLonger >= (ofShorter >= ADDED_TO.ofShorter ? ADDED_TO.ofLonger : CHANGED);
  };
}

/** Sorted, each as its hash × `TEXT_SPAN` + its text. A text offers its lowest hashes, so that copies offer the same. */
function shinglesOf(texts: string[]): Float64Array {
  const most = clamp(Math.floor(MOST_SHINGLES_IN_ALL / texts.length), 3, MOST_SHINGLES);
  const shingles = new Float64Array(most * texts.length);
  const hashes = new Uint32Array(MOST_LETTERS);
  let filled = 0;
  texts.forEach((text, at) => {
    const own = hashes.subarray(0, hashRuns(text, SHINGLE, hashes)).sort();
    for (const hash of own.subarray(0, most)) shingles[filled++] = (hash >>> 2) * TEXT_SPAN + at;
  });
  return shingles.subarray(0, filled).sort();
}

/** For each text, one that stands for all that are alike. */
function alikeTexts(texts: string[]): Int32Array {
  const copies = new DisjointSets(texts.length);
  const isCopy = copyTest(texts);
  const shingles = shinglesOf(texts);
  const budget = clamp(MOST_COMPARISONS / texts.length, 2, COMPARISONS_A_TEXT);
  const spent = new Uint8Array(texts.length);
  const lastTried = new Int32Array(texts.length).fill(-1);
  const hashAt = (at: number) => Math.floor(shingles[at] / TEXT_SPAN);

  // A shingle that few texts share is the better clue, so those get the comparisons first.
  for (const [fewest, most] of [
    [2, 2],
    [3, 4],
    [5, MOST_COPIES],
    [MOST_COPIES + 1, Infinity],
  ])
    for (let start = 0, end = 1; start < shingles.length; start = end++) {
      while (end < shingles.length && hashAt(end) === hashAt(start)) end++;
      if (end - start < fewest || end - start > most) continue;
      for (let at = start + 1; at < end; at++)
        for (let before = at - 1; before >= Math.max(start, at - 3); before--) {
          const [own, other] = [shingles[at] % TEXT_SPAN, shingles[before] % TEXT_SPAN];
          if (spent[own] >= budget || lastTried[own] === other || copies.rootOf(own) === copies.rootOf(other))
            continue;
          spent[own]++;
          lastTried[own] = other;
          if (isCopy(own, other)) copies.join(own, other);
        }
    }
  return copies.roots();
}

function longestText({ columns, rows }: ComparedRows): TextColumn | undefined {
  const sampled = rows.subarray(0, SAMPLED_TEXTS);
  const lengthOf = ({ codes, levels }: TextColumn) =>
    sampled.reduce((letters, row) => letters + (codes[row] === BLANK ? 0 : levels[codes[row]].length), 0);
  return columns.filter((column) => column.kind === 'text').sort((a, b) => lengthOf(b) - lengthOf(a))[0];
}

/** For each of the rows, a number that it shares with the near copies of its longest text, or −1. Null if there are none. */
export function nearCopies(compared: ComparedRows): Int32Array | null {
  const column = longestText(compared);
  if (!column) return null;
  const texts: string[] = [];
  const UNREAD = -2;
  const places = new Int32Array(column.levels.length).fill(UNREAD);
  const textOfRow = compared.rows.map((row) => {
    const code = column.codes[row];
    if (code === BLANK) return BLANK;
    if (places[code] === UNREAD) {
      const letters = lettersOf(column.levels[code]);
      const isLong = letters.length > 0 && letters.length * widthOf(letters, 0) >= FEWEST_LETTERS;
      places[code] = isLong ? texts.push(letters) - 1 : BLANK;
    }
    return places[code];
  });
  if (texts.length === 0) return null;

  const alike = alikeTexts(texts);
  const sizes = new Int32Array(texts.length);
  const wordings = new Int32Array(texts.length);
  for (const text of textOfRow) if (text !== BLANK) sizes[alike[text]]++;
  for (const set of alike) wordings[set]++;
  let [copied, templated] = [0, 0];
  sizes.forEach((size, set) => {
    if (size > 1 && size <= MOST_COPIES) copied += size;
    else if (wordings[set] > MOST_COPIES) templated += size;
  });
  if (copied === 0 || templated > TEMPLATE_SHARE * (copied + templated)) return null;
  return textOfRow.map((text) =>
    text !== BLANK && sizes[alike[text]] > 1 && sizes[alike[text]] <= MOST_COPIES ? alike[text] : BLANK,
  );
}
