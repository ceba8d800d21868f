/** Cuts texts into words. Each distinct text is cut once for a workspace, and each distinct word gets a number. */
import type { Workspace } from '../../kernel/workspace';
import { BLANK, type CodedColumn } from '../../table/column';
import { isWord, segmentsOf } from './cut-words';

/** Intl.Segmenter slows down with the square of the length, so it sees at most this much of a run without spaces. */
const CHUNKS = /\S{1,500}/gu;
/** The usual chunk of a Latin script, which needs no segmenter. */
const PLAIN_WORD = /^([a-z]+|\d+)[,.;:!?]*$/;

/** The marks: one stands before a text's first word, so that the two are a pair. No word holds either sign. */
export const [OPENING, QUESTION] = ['^', '?'];
const MARKED = {};

export class Lexicon {
  readonly words: string[] = [];
  /** For each text its number of words, and then the words. Place 0 is the blank text. */
  pool = new Int32Array(1024);
  private used = 1;
  private readonly texts = new Map<string, number>();
  private readonly chunks = new Map<string, number[]>();
  private readonly numbers = new Map<string, number>();

  /** With `marks`, a text's opening and its question marks count as words. */
  static of(workspace: Workspace, marks = false): Lexicon {
    return workspace.remember(marks ? MARKED : Lexicon, () => new Lexicon(marks));
  }

  private constructor(readonly marks: boolean) {}

  /** Where the words of a row stand in `pool`. It may replace `pool` with a larger one. */
  place({ codes, levels }: CodedColumn, row: number): number {
    if (codes[row] === BLANK) return 0;
    const text = levels[codes[row]];
    return this.texts.get(text) ?? this.add(text);
  }

  private add(text: string): number {
    const place = this.used;
    this.append(0);
    if (this.marks) this.append(this.numberOf(OPENING));
    for (const chunk of text.match(CHUNKS) ?? []) for (const word of this.wordsOf(chunk)) this.append(word);
    this.pool[place] = this.used - place - 1;
    this.texts.set(text, place);
    return place;
  }

  private append(value: number): void {
    if (this.used === this.pool.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.pool);
      this.pool = larger;
    }
    this.pool[this.used++] = value;
  }

  private wordsOf(chunk: string): number[] {
    let words = this.chunks.get(chunk);
    if (!words) this.chunks.set(chunk, (words = this.segment(chunk).map((word) => this.numberOf(word))));
    return words;
  }

  private segment(chunk: string): string[] {
    const folded = chunk.normalize('NFKC').toLowerCase().replaceAll('’', "'");
    if (this.marks && folded.includes(QUESTION))
      return segmentsOf(folded).filter((segment) => segment === QUESTION || isWord(segment));
    const plain = PLAIN_WORD.exec(folded);
    return plain ? [plain[1]] : segmentsOf(folded).filter(isWord);
  }

  private numberOf(word: string): number {
    let number = this.numbers.get(word);
    if (number === undefined) this.numbers.set(word, (number = this.words.push(word) - 1));
    return number;
  }
}

const [SHORTEST_PIECE, LONGEST_PIECE] = [2, 5];
/** Only so many letters of a word give pieces. A longer run is a code or an address. */
const LONGEST_WORD = 40;

/** A word's distinct runs of 2 to 5 characters, with a space marking its start and its end. */
export function piecesOf(word: string): Set<string> {
  const letters = [' ', ...[...word].slice(0, LONGEST_WORD), ' '];
  const pieces = new Set<string>();
  for (let start = 0; start < letters.length; start++) {
    let piece = letters[start];
    for (let length = SHORTEST_PIECE; length <= LONGEST_PIECE && start + length <= letters.length; length++)
      pieces.add((piece += letters[start + length - 1]));
  }
  return pieces;
}
