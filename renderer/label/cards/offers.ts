import type { Card } from '@shared/labelling/queues/cards';
import { categoryKeys } from '@shared/project/schemas/labels';
import { percent, quoted } from '@shared/words/format';

/** A category that one key gives. */
export interface Offer {
  key: string;
  category: string;
  /** Who says so, or how surely. */
  note: string;
}

export const offerKeys = ['Enter', ',', '.'];

/** Where number keys cannot reach every category, the runners-up get a key too: overruling stays one stroke. */
export const mostOffers = (categoryCount: number): number =>
  categoryCount > categoryKeys.length ? offerKeys.length : 1;

export function offersOn({ conflict, suggestions, label }: Card, most: number): Offer[] {
  if (conflict) return [{ key: 'Enter', category: conflict.label, note: `in ${quoted(conflict.file)}` }];
  if (suggestions.at(0)?.category === label) return [];
  return suggestions.slice(0, most).map(({ category, chance }, at) => ({
    key: offerKeys[at],
    category,
    note: percent(Math.min(chance, 0.99)),
  }));
}
