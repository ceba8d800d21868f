/** Texts by their words and character pieces, in a few dimensions: latent semantic analysis of their TF-IDF. */
import { upTo } from '../arrays/positions';
import type { Workspace } from '../kernel/workspace';
import { scramble } from '../random/random';
import type { TextColumn } from '../table/column';
import { Lexicon } from '../terms/words/lexicon';
import { TextReader } from '../terms/words/text-reader';
import { learnWords } from '../terms/words/vocabulary';
import { mainAxes } from './main-axes';
import { mixed, type Mixture, type Points, transposedMixture } from './points';

/** Features are hashed into so many, with random signs, so that a large vocabulary costs no more. */
const BUCKETS = 4096;

const asColumn = (texts: readonly string[]): TextColumn => ({
  kind: 'text',
  name: '',
  codes: upTo(texts.length),
  levels: texts as string[],
});

/** Each text's words, as their numbers in the workspace's lexicon. */
export function wordNumbersOf(workspace: Workspace, texts: readonly string[]): Int32Array[] {
  const [lexicon, column] = [Lexicon.of(workspace), asColumn(texts)];
  const places = column.codes.map((row) => lexicon.place(column, row));
  const { pool } = lexicon;
  return Array.from(places, (place) => pool.subarray(place + 1, place + 1 + pool[place]));
}

/** Knows how rare each word and piece is among these texts. */
function readerOf(workspace: Workspace, texts: readonly string[]): TextReader {
  const column = asColumn(texts);
  const weights = new Float64Array(texts.length).fill(1);
  return TextReader.of(workspace, learnWords(Lexicon.of(workspace), column, column.codes, weights, 1));
}

/** TF-IDF is `uses` times `spellings`: texts by words, and words by buckets. Kept apart, they are a tenth the size. */
function tfIdfOf(workspace: Workspace, reader: TextReader, texts: readonly string[]) {
  const uses = { starts: [0], indexes: [] as number[], weights: [] as number[] };
  const spellings = { starts: [0], indexes: [] as number[], weights: [] as number[] };
  const lines = new Map<number, number>();

  function lineOf(word: number): number {
    const known = lines.get(word);
    if (known !== undefined) return known;
    const { features, values } = reader.spellingOf(word);
    features.forEach((feature, at) => {
      const hash = scramble(feature + 1);
      spellings.indexes.push(hash % BUCKETS);
      spellings.weights.push(hash >>> 31 ? -values[at] : values[at]);
    });
    spellings.starts.push(spellings.indexes.length);
    lines.set(word, lines.size);
    return lines.size - 1;
  }

  for (const words of wordNumbersOf(workspace, texts)) {
    const counts = new Map<number, number>();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    let squares = 0;
    for (const [word, count] of counts)
      squares += (1 + Math.log(count)) ** 2 * reader.spellingOf(word).squaredLength;
    for (const [word, count] of squares > 0 ? counts : []) {
      uses.indexes.push(lineOf(word));
      uses.weights.push((1 + Math.log(count)) / Math.sqrt(squares));
    }
    uses.starts.push(uses.indexes.length);
  }
  const times = (axes: Points) => mixed(workspace, uses, mixed(workspace, spellings, axes));
  const turned = (): Mixture[] => [
    transposedMixture(uses, lines.size),
    transposedMixture(spellings, BUCKETS),
  ];
  return {
    times,
    /** Makes the function that multiplies by the transpose. */
    transpose() {
      const [byWord, byBucket] = turned();
      return (points: Points) => mixed(workspace, byBucket, mixed(workspace, byWord, points));
    },
  };
}

/** Learns the axes from `sample`, and gives what places any texts on them. */
export function learnWordAxes(workspace: Workspace, sample: readonly string[], size: number) {
  const reader = readerOf(workspace, sample);
  const tfIdf = tfIdfOf(workspace, reader, sample);
  const back = tfIdf.transpose();
  const axes = mainAxes(workspace, BUCKETS, size, (rough) => back(tfIdf.times(rough)));
  return (texts: readonly string[]): Points => tfIdfOf(workspace, reader, texts).times(axes);
}
