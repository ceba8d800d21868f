/** What language texts are in, as far as their function words tell: "the", "und", "parce". */
import * as stopword from 'stopword';
import type { EncoderName } from '../meaning/meanings';
import { sum } from '../sum';

/** The built-in encoder. On other languages it finds worse themes than words alone do. */
export const ENGLISH_ENCODER = 'all-MiniLM-L6-v2';

/** The library's English list leaves out many that fill messages and answers. */
const MORE_ENGLISH = `able again ago already always anything anyone aren't can't cannot couldn't didn't does doesn't
  doing done don't else even ever every getting give go going gone gotten hasn't haven't having hello hey hi i'd i'll
  i'm i've im isn't it's its just know let let's made may mine myself need no not ok one please really say see shall
  she so someone something sure tell thank thanks that's there's thing things think tried try trying us use want
  wanted wasn't what's when where's whether whose why will won't wouldn't yes yet you're`;
/** A language is there if its function words make up this share of all words. */
const LANGUAGE_SHARE = 0.1;
const ENOUGH_TEXTS = 500;
const ENOUGH_CHARACTERS = 300;

const english = new Set([...stopword.eng, ...MORE_ENGLISH.split(/\s+/)]);
const others = Object.values<unknown>({ ...stopword })
  .filter((list): list is string[] => Array.isArray(list) && list !== stopword.eng)
  .map((list) => new Set(list));

/** The function words of English, which turn up in any language's texts, and of each other language that is there. */
function languagesIn(words: readonly string[]): Set<string>[] {
  const uses = new Map<string, number>();
  for (const word of words) uses.set(word, (uses.get(word) ?? 0) + 1);
  const found = [english];
  for (;;) {
    for (const word of found[found.length - 1]) uses.delete(word);
    const gains = others.map((list) => sum(Array.from(list, (word) => uses.get(word) ?? 0)));
    const most = Math.max(...gains);
    if (most <= LANGUAGE_SHARE * words.length) return found;
    found.push(others[gains.indexOf(most)]);
  }
}

export const functionWordsAmong = (words: readonly string[]): Set<string> =>
  new Set(languagesIn(words).flatMap((list) => [...list]));

/** The runs of letters at the start of each text: good enough to tell a language by. */
export const roughWords = (texts: readonly string[]): string[] =>
  texts.flatMap(
    (text) =>
      text
        .slice(0, ENOUGH_CHARACTERS)
        .toLowerCase()
        .match(/[\p{L}\p{M}]{2,}/gu) ?? [],
  );

/** Keywords and names have no function words. In Latin letters they pass for English. */
function mayBeEnglish(texts: readonly string[]): boolean {
  const every = Math.ceil(texts.length / ENOUGH_TEXTS);
  const some = texts.filter((_, at) => at % every === 0).map((text) => text.slice(0, ENOUGH_CHARACTERS));
  const inLatin = some.filter(
    (text) => (text.match(/\p{Script=Latin}/gu)?.length ?? 0) * 2 >= (text.match(/\p{L}/gu)?.length ?? 0),
  );
  if (2 * inLatin.length < some.length) return false;
  const words = roughWords(inLatin);
  const uses = languagesIn(words).map((list) => words.filter((word) => list.has(word)).length);
  return uses[0] === Math.max(...uses);
}

/** An encoder that the person chose is trusted with any language. */
export const knowsLanguage = (encoder: EncoderName, texts: readonly string[]): boolean =>
  encoder.name !== ENGLISH_ENCODER || mayBeEnglish(texts);
