/** A code page is always a guess, and a person can tell at a glance whether it was right. */

import iconv from 'iconv-lite/web';
import { encodingNames, type Encoding } from '../../table/encodings';
import type { Reading, SheetNote } from '../../table/sheet';
import { listed, quoted } from '../../words/format';
import type { FoundTable } from '../finding/find-table';

const EXAMPLES_PER_COLUMN = 20;
const MOST_ANSWERS = 4;

export function encodingNotes({ columns }: FoundTable, reading: Reading, rivals: Encoding[]): SheetNote[] {
  const { encoding, options } = reading;
  if (encoding === null || encoding.startsWith('utf') || options.encoding) return [];
  const words = columns.flatMap(({ name, cells }) => accentedWords([name, ...cells.texts]));
  if (words.length === 0) return [];
  const readAs = (word: string, other: Encoding) => iconv.decode(iconv.encode(word, encoding), other);
  // An answer about a word that two encodings spell alike would not say which of them is right.
  const spellingCount = (word: string) => new Set([word, ...rivals.map((rival) => readAs(word, rival))]).size;
  const doubted = words
    .filter((word) => spellingCount(word) > 1)
    .sort((a, b) => spellingCount(b) - spellingCount(a))
    .at(0);
  const [read, code] = [`The file was read as ${encodingNames[encoding]}.`, 'encoding-guessed'];
  const message = `${read} If ${quoted(doubted ?? words[0])} looks wrong, choose another encoding, or save the file as “CSV UTF-8”.`;
  if (doubted === undefined) return [{ code, message }];

  const spellings = new Map<string, Encoding>();
  for (const other of [encoding, ...rivals])
    if (!spellings.has(readAs(doubted, other))) spellings.set(readAs(doubted, other), other);
  const answers = [...spellings].slice(0, MOST_ANSWERS);
  const question = `The file does not say how its letters are encoded. Should it read ${listed(
    answers.map(([word]) => quoted(word)),
    MOST_ANSWERS,
    'or',
  )}?`;
  const fixes = answers.map(([word, other]) => ({
    label: quoted(word),
    options: { ...options, encoding: other },
  }));
  return [{ code, message, question, fixes }];
}

function accentedWords(texts: readonly string[]): string[] {
  const words: string[] = [];
  for (let at = 0; at < texts.length && words.length < EXAMPLES_PER_COLUMN; at++)
    if (/[^ -~\s]/.test(texts[at]))
      words.push(...texts[at].split(' ').filter((word) => /[^ -~\s]/.test(word)));
  return words;
}
