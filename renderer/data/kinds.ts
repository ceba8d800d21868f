import type { ColumnKind } from '@shared/table/column';
import { dateText } from '@shared/table/dates';
import { type NumberStyle, writeNumber } from '@shared/table/typed-numbers';
import { figure } from '@shared/words/format';
import { locale } from '@shared/words/locale';

export const kindWords: Record<ColumnKind, { label: string; meaning: string }> = {
  number: { label: 'Number', meaning: 'An amount: more of it can make a category likelier.' },
  category: { label: 'Category', meaning: 'A choice among a few values, each with an effect of its own.' },
  text: { label: 'Text', meaning: 'Free writing. The model learns from its words.' },
  date: { label: 'Date', meaning: 'The model learns from the trend, the month and the weekday.' },
  id: { label: 'ID', meaning: 'Names the row. The model does not learn from it.' },
};

/** A number or a day as the screen shows it. */
export function valueWords(kind: ColumnKind, value: number, style?: NumberStyle): string {
  if (kind === 'date')
    return new Date(dateText(Math.floor(value))).toLocaleDateString(locale(), {
      timeZone: 'UTC',
      dateStyle: 'medium',
    });
  if (style?.clockUnit) return writeNumber(value, style);
  return style?.bareIsPercent ? `${figure(100 * value, 4)}%` : figure(value, 4);
}
