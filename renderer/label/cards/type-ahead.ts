import { spellingKey } from '@shared/table/spellings';

const wordsOf = (text: string): string[] =>
  spellingKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** In these scripts no space shows where a word starts. */
const WITHOUT_SPACES =
  /^[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** Best first. "ca arr" and "cal" (its initials) both find "card_arrival_late". */
const matchKinds = ['same', 'start', 'word-starts', 'initials', 'inside-word'] as const;

function matchOf(name: string, typed: string): (typeof matchKinds)[number] | null {
  const [words, parts] = [wordsOf(name), wordsOf(typed)];
  const [whole, sought] = [words.join(' '), parts.join(' ')];
  const startsWord = (part: string) =>
    WITHOUT_SPACES.test(part) ? whole.includes(part) : words.some((word) => word.startsWith(part));
  const initials = words.map(([initial]) => initial).join('');

  if (spellingKey(name) === spellingKey(typed)) return 'same';
  if (parts.length === 0) return name.includes(typed.trim()) ? 'start' : null;
  if (whole.startsWith(sought)) return 'start';
  if (parts.every(startsWord)) return 'word-starts';
  if (initials.startsWith(sought)) return 'initials';
  return parts.every((part) => whole.includes(part)) ? 'inside-word' : null;
}

interface Option {
  name: string;
  isNew: boolean;
}

/**
 * The categories that match what was typed, best first, and a new one unless the name is taken. Enter gives the first,
 * so a match inside a word comes after the new one: "PIN" does not mean "Shipping".
 */
export function optionsFor(names: readonly string[], typed: string): Option[] {
  const matches = names.map((name) => matchOf(name, typed));
  const options: Option[] = [];
  for (const kind of matchKinds) {
    if (kind === 'inside-word' && !matches.includes('same'))
      options.push({ name: typed.trim(), isNew: true });
    for (const [at, name] of names.entries()) if (matches[at] === kind) options.push({ name, isNew: false });
  }
  return options;
}
