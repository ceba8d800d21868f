/**
 * Names a theme by the phrases that a search would find it with: those that most of its texts have, and few others.
 * A phrase is one to three words, and is written as the theme's own texts write it.
 */
import type { Workspace } from '../kernel/workspace';
import { functionWordsAmong } from '../likeness/language';
import { wordNumbersOf } from '../likeness/word-points';
import { sum } from '../sum';
import { Lexicon } from '../terms/words/lexicon';
import { shortened } from '../words/format';

const MOST_IN_NAME = 3;
const MOST_CHARACTERS = 44;
const MOST_TELLING = 8;
const BOILERPLATE_SHARE = 0.85;
/** A long text says what it is about early, and so many words keep the count of phrases in bounds. */
const FIRST_WORDS = 120;
/** No phrase starts or ends with a function word, except one such as "top up" that has this share of its verb's texts. */
const SET_PHRASE = 0.6;
const PARTICLES = new Set(['up', 'down', 'in', 'out', 'on', 'off']);
/** By its words: how much more a phrase says than one word. */
const LENGTH_BONUS = [1, 1.7, 1.8];
/** For one with a function word inside, which may be "source of funds" or only "says the parcel". */
const LOOSE_BONUS = 1.1;
/** A further phrase joins the name if it tells the theme apart at least this well, beside the first. */
const WORTH_NAMING = 0.3;
/** A lone theme has nothing to be told from, and is named by its commonest phrases. */
const LEAST_BEYOND_CHANCE = 0.01;
/** Only so many of a theme's best phrases are looked at closely. */
const RIVALS = 60;

export interface Naming {
  name: string;
  /** Its most telling phrases, those of the name first. */
  phrases: string[];
}

interface Phrase {
  words: string[];
  /** The texts that have it, rising. */
  texts: number[];
}

function phrasesIn(texts: readonly string[][], isTelling: (word: string) => boolean): Phrase[] {
  const phrases = new Map<string, Phrase>();
  texts.forEach((words, text) => {
    for (let start = 0; start < words.length; start++) {
      if (!isTelling(words[start])) continue;
      let key = '';
      for (let end = start + 1; end <= Math.min(words.length, start + LENGTH_BONUS.length); end++) {
        key += `${words[end - 1]} `;
        const phrase = phrases.get(key);
        if (!phrase) phrases.set(key, { words: words.slice(start, end), texts: [text] });
        else if (phrase.texts[phrase.texts.length - 1] !== text) phrase.texts.push(text);
      }
    }
  });
  return [...phrases.values()].filter(({ words, texts }) => {
    if (words.length === 1) return true;
    if (texts.length < 2) return false;
    if (isTelling(words[words.length - 1])) return true;
    return (
      words.length === 2 &&
      PARTICLES.has(words[1]) &&
      texts.length >= SET_PHRASE * (phrases.get(`${words[0]} `)?.texts.length ?? 0)
    );
  });
}

/** Words that nearly every text has, such as those of a form or a signature. */
function boilerplateIn(texts: readonly string[][]): string[] {
  const holders = new Map<string, number>();
  for (const words of texts)
    for (const word of new Set(words)) holders.set(word, (holders.get(word) ?? 0) + 1);
  return [...holders].flatMap(([word, count]) => (count > BOILERPLATE_SHARE * texts.length ? word : []));
}

/** "card" and "cards", or "verify" and "verification", would say the same twice. */
function areAkin(a: string, b: string): boolean {
  const stem = Math.min(5, a.length, b.length);
  return a === b || (stem >= 3 && a.slice(0, stem) === b.slice(0, stem));
}

/** With the capitals and hyphens that most of `texts` give it. */
function asWritten(words: readonly string[], texts: readonly string[]): string {
  const escaped = words.map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll("'", "['’]"));
  const pattern = new RegExp(escaped.join('[ -]?'), 'iu');
  const tally = new Map<string, number>();
  for (const text of texts.slice(0, 30)) {
    const written = pattern.exec(text)?.[0];
    if (written) tally.set(written, (tally.get(written) ?? 0) + 1);
  }
  return [...tally].sort((a, b) => b[1] - a[1])[0]?.[0] ?? words.join(' ');
}

const capitalised = (text: string): string =>
  text.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());

/**
 * `groups` gives each text's theme, or −1 for one that is there only to be told apart from. A theme with no telling
 * phrase is named by `typical`, its most typical text.
 */
export function nameThemes(
  workspace: Workspace,
  { texts, weights, groups }: { texts: readonly string[]; weights: Float64Array; groups: Int32Array },
  typical: readonly string[],
): Naming[] {
  const { words: spelt } = Lexicon.of(workspace);
  const cut = wordNumbersOf(workspace, texts).map((words) =>
    Array.from(words.subarray(0, FIRST_WORDS), (word) => spelt[word]),
  );
  const idle = new Set([
    ...functionWordsAmong(cut.flat()),
    ...(typical.length > 1 ? boilerplateIn(cut) : []),
  ]);
  // A letter of an alphabet is no word to name anything by. One Chinese character can be.
  const isTelling = (word: string) => !idle.has(word) && /\p{L}.|\p{Ideographic}/u.test(word);

  const sizes = new Float64Array(typical.length);
  groups.forEach((group, text) => group >= 0 && (sizes[group] += weights[text]));
  const all = sum(weights);
  const rivals = typical.map(() => [] as (Phrase & { score: number })[]);
  for (const phrase of phrasesIn(cut, isTelling)) {
    const inside = new Map<number, number>();
    let total = 0;
    for (const text of phrase.texts) {
      inside.set(groups[text], (inside.get(groups[text]) ?? 0) + weights[text]);
      total += weights[text];
    }
    inside.delete(-1);
    const isLoose = phrase.words.length === 3 && !isTelling(phrase.words[1]);
    const bonus = isLoose ? LOOSE_BONUS : LENGTH_BONUS[phrase.words.length - 1];
    for (const [group, held] of inside) {
      // The harmonic mean of the theme's share that has it and its share that is in the theme, less what chance gives.
      const found = (2 * held) / (sizes[group] + total);
      const beyondChance = Math.max(LEAST_BEYOND_CHANCE, 1 - (sizes[group] * total) / (all * held));
      rivals[group].push({ ...phrase, score: found * beyondChance * bonus });
    }
  }

  return rivals.map((own, group) => {
    const chosen: typeof own = [];
    for (const phrase of own.sort((a, b) => b.score - a.score).slice(0, RIVALS)) {
      const said = chosen.flatMap(({ words }) => words).filter(isTelling);
      if (
        chosen.length < MOST_TELLING &&
        !phrase.words.some((word) => said.some((other) => areAkin(word, other)))
      )
        chosen.push(phrase);
    }
    const phrases = chosen.map(({ words, texts: having }) =>
      asWritten(
        words,
        having.filter((text) => groups[text] === group).map((text) => texts[text]),
      ),
    );
    let name = phrases[0] ?? typical[group];
    for (let at = 1; at < Math.min(MOST_IN_NAME, chosen.length); at++) {
      const longer = `${name}, ${phrases[at]}`;
      if (chosen[at].score >= WORTH_NAMING * chosen[0].score && longer.length <= MOST_CHARACTERS)
        name = longer;
    }
    // An answer such as "N/A" or "No" that makes up most of a theme is its best name.
    if (weights[texts.indexOf(typical[group])] > Math.max(1, sizes[group] / 2)) name = typical[group];
    return { name: capitalised(shortened(name, MOST_CHARACTERS)), phrases };
  });
}
