import { spellingKey } from '@shared/table/spellings';

const wordsOf = (text: string): string[] =>
  spellingKey(text)
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** Lower is better; −1 is no match. "ca arr" and "cal" (its initials) both find "card_arrival_late". */
function fit(name: string, typed: string): number {
  const [words, parts] = [wordsOf(name), wordsOf(typed)];
  const [whole, sought] = [words.join(' '), parts.join(' ')];
  if (spellingKey(name) === spellingKey(typed)) return 0;
  if (parts.length === 0) return name.includes(typed.trim()) ? 1 : -1;
  return [
    false,
    whole.startsWith(sought),
    parts.every((part) => words.some((word) => word.startsWith(part))),
    words
      .map(([initial]) => initial)
      .join('')
      .startsWith(sought),
    parts.every((part) => whole.includes(part)),
  ].indexOf(true);
}

interface Option {
  name: string;
  isNew: boolean;
}

/** The categories that fit what was typed, best first, and then a new one unless the name is taken. */
export function optionsFor(names: readonly string[], typed: string): Option[] {
  const fitting = names
    .map((name) => ({ name, rank: fit(name, typed) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank);
  const known = fitting.map(({ name }) => ({ name, isNew: false }));
  return fitting[0]?.rank === 0 ? known : [...known, { name: typed.trim(), isNew: true }];
}
