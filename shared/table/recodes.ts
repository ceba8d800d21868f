import type { ColumnKind } from './column';
import type { ColumnRule } from './rule';
import type { Guess } from './sheet';
import { spellingKey } from './spellings';
import { correctedValue } from './type-values';

/** From a file's cell to the number or date that it was renamed to, as "Strongly agree" to 5. Null where none was. */
export function recoder(kind: ColumnKind, { recodes }: ColumnRule, guess: Guess | undefined) {
  if ((kind !== 'number' && kind !== 'date') || !recodes?.length) return null;
  const toValues = recodes.filter(([, to]) => !Number.isNaN(correctedValue(to, kind, guess)));
  const byKey = new Map(toValues.map(([from, to]) => [spellingKey(from), to]));
  // 2.0 was the category 2.
  return (text: string): string | undefined => byKey.get(spellingKey(text.replace(/^(-?\d+)[.,]0$/, '$1')));
}
