import type { Column, TextColumn } from '../table/column';

const charactersOf = ({ levels }: TextColumn): number =>
  levels.reduce((total, text) => total + text.length, 0);

/** Of several text columns the one that says most, such as a message beside its subject. */
export function mainText(columns: readonly Column[]): TextColumn | null {
  const texts = columns.filter((column): column is TextColumn => column.kind === 'text');
  return texts.sort((a, b) => charactersOf(b) - charactersOf(a))[0] ?? null;
}
