/** How like one text each of many is: the cosine of their meanings, and for a smaller part that of their words. */
import type { Workspace } from '../kernel/workspace';
import { sum } from '../sum';
import { Lexicon } from '../terms/words/lexicon';
import { productsOf } from './points';
import { meaningPoints } from './text-space';
import { wordNumbersOf } from './word-points';

const WORD_SHARE = 0.2;
const BATCH = 5000;

export interface SimilarRequest {
  query: string;
  texts: string[];
  /** Needs the query to have been read. A text that is not read yet counts by its words. */
  byMeaning: boolean;
}

/** Each word counts once in a text, by its rarity among `texts`. */
function wordLikeness(workspace: Workspace, query: string, texts: readonly string[]): Float32Array {
  const [asked, ...cut] = wordNumbersOf(workspace, [query, ...texts]);
  const wordCount = Lexicon.of(workspace).words.length;
  const lastText = new Int32Array(wordCount);
  let turn = 0;
  function eachOnce(words: Int32Array, visit: (word: number) => void): void {
    turn++;
    for (const word of words) {
      if (lastText[word] !== turn) visit(word);
      lastText[word] = turn;
    }
  }

  const holders = new Float64Array(wordCount);
  for (const words of cut) eachOnce(words, (word) => holders[word]++);
  const squares = holders.map((count) => Math.log((2 + texts.length) / (1 + count)) ** 2);
  const isAsked = new Set(asked);
  const askedSquares = sum(Array.from(isAsked, (word) => squares[word]));
  return Float32Array.from(cut, (words) => {
    let [shared, own] = [0, 0];
    eachOnce(words, (word) => {
      own += squares[word];
      if (isAsked.has(word)) shared += squares[word];
    });
    return shared > 0 ? shared / Math.sqrt(own * askedSquares) : 0;
  });
}

export function likenessTo(workspace: Workspace, { query, texts, byMeaning }: SimilarRequest): Float32Array {
  const likeness = wordLikeness(workspace, query, texts);
  if (!byMeaning) return likeness;
  const [meanings] = workspace.meanings;
  const asked = meaningPoints(meanings, [query]);
  for (let first = 0; first < texts.length; first += BATCH) {
    const { values } = productsOf(
      workspace,
      meaningPoints(meanings, texts.slice(first, first + BATCH)),
      asked,
    );
    values.forEach((cosine, at) => {
      likeness[first + at] = WORD_SHARE * likeness[first + at] + (1 - WORD_SHARE) * cosine;
    });
  }
  return likeness;
}
