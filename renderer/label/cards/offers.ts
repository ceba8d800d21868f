import type { Card, Suggestion } from '@shared/labelling/queues/cards';
import { categoryKeys } from '@shared/project/schemas/labels';
import { joinPicks } from '@shared/table/picks';
import { listed, percent, quoted } from '@shared/words/format';

/** A category that one key gives. */
export interface Offer {
  key: string;
  /** Where a row can have several, they are joined as in a cell. */
  category: string;
  /** In place of the usual word before it. */
  word?: string;
  /** Who says so, or how surely. */
  note: string;
}

export const offerKeys = ['Enter', ',', '.'];

/** Where number keys cannot reach every category, the runners-up get a key too: overruling stays one stroke. */
export function mostOffers(categoryCount: number, several: boolean): number {
  if (categoryCount > categoryKeys.length) return offerKeys.length;
  return several ? 2 : 1;
}

/** One for each label that others have given, with all who gave it. */
function othersLabels(disagreements: Card['disagreements'], separator: string): Offer[] {
  const labels = disagreements.map(({ categories }) => joinPicks(categories, separator));
  return [...new Set(labels)].slice(0, offerKeys.length).map((category, at) => {
    const people = disagreements.filter((_, place) => labels[place] === category);
    return {
      key: offerKeys[at],
      category,
      note: `by ${listed(people.map(({ person }) => person ?? 'you'))}`,
    };
  });
}

/** The chance of a whole set of categories runs high while labels are few, so it is not shown. */
function noteOn({ chance, isRule, byName, words = [] }: Suggestion, isSet: boolean): string {
  if (isRule) return 'by a rule';
  if (byName) return 'going by its name';
  return [!isSet && percent(Math.min(chance, 0.99)), words.length > 0 && `for ${listed(words.map(quoted))}`]
    .filter(Boolean)
    .join(' · ');
}

export function offersOn({ disagreements, suggestions, label }: Card, most: number, separator = ''): Offer[] {
  if (disagreements.length > 0) return othersLabels(disagreements, separator);
  if (suggestions.at(0)?.category === label) return [];
  return suggestions.slice(0, most).map((suggestion, at) => ({
    key: offerKeys[at],
    category: suggestion.category,
    note: noteOn(suggestion, separator !== ''),
  }));
}
