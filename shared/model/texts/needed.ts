/** The texts whose meaning a fit reads. */
import type { Workspace } from '../../kernel/workspace';
import { limits } from '../../limits';
import { isRead, type Meanings, Unread } from '../../meaning/meanings';
import { BLANK, type TextColumn } from '../../table/column';
import type { Training } from '../training';

/** So many are read in about the time of a refit. */
const FEW_CHARACTERS = 20_000;

export const meaningColumns = ({ columns, texts }: Training): TextColumn[] =>
  columns.filter(
    (column): column is TextColumn =>
      texts?.byMeaning === true && column.kind === 'text' && column.levels.length <= limits.meaningTexts,
  );

export function textsIn(columns: readonly TextColumn[], rowLists: readonly Int32Array[]): string[] {
  return columns.flatMap(({ codes, levels }) => {
    const held = new Uint8Array(levels.length);
    for (const rows of rowLists) for (const row of rows) if (codes[row] !== BLANK) held[codes[row]] = 1;
    return levels.filter((_, code) => held[code] === 1);
  });
}

/** With those of further rows that its models are to answer. */
export function textsNeeded(training: Training, answered: readonly Int32Array[] = []): string[] {
  const { rows, texts } = training;
  const columns = meaningColumns(training);
  if (!texts || columns.length === 0) return [];
  return textsIn(columns, [rows, texts.unlabelled, ...answered]).concat(texts.descriptions);
}

export function requireRead(
  meanings: Meanings,
  training: Training,
  answered: readonly Int32Array[] = [],
): void {
  const unread = textsNeeded(training, answered).filter((text) => !isRead(meanings, text));
  if (unread.length > 0) throw new Unread(meanings.encoder, unread);
}

export const byWordsAlone = (training: Training): Training =>
  training.texts ? { ...training, texts: { ...training.texts, byMeaning: false } } : training;

/** For work that must not wait: it goes by words alone until nearly all of its texts are read. */
export function withoutWaiting(
  { meanings: [meanings] }: Workspace,
  training: Training,
  answered: readonly Int32Array[] = [],
): Training {
  if (!meanings) return training;
  const unread = textsNeeded(training, answered).filter((text) => !isRead(meanings, text));
  if (unread.length === 0) return training;
  const characters = unread.reduce((total, text) => total + text.length, 0);
  if (characters > FEW_CHARACTERS || meanings.isClosed) return byWordsAlone(training);
  throw new Unread(meanings.encoder, unread);
}
