import { expect, test } from 'vitest';
import { Deck } from '@renderer/label/cards/deck';
import { optionsFor } from '@renderer/label/cards/type-ahead';

const card = (row: number, suggested?: string): any => ({
  row,
  record: row,
  origin: 'queue',
  suggestions: suggested ? [{ category: suggested, chance: 0.5 }] : [],
});

test('a refit changes the cards to come, and neither the row nor the suggestion on screen', () => {
  const deck = new Deck();
  deck.receive({ shown: null, next: [card(1, 'cat'), card(2)], left: 9 }, () => true);
  deck.receive({ shown: card(1, 'dog'), next: [card(7), card(8)], left: 9 }, () => true);
  expect(deck.card.value).toMatchObject(card(1, 'cat'));
  deck.forward();
  // An answer that was on its way while the person moved on.
  deck.receive({ shown: card(1, 'dog'), next: [card(7), card(9)], left: 9 }, () => true);
  expect(deck.card.value?.row).toBe(7);
  deck.forward();
  expect(deck.card.value?.row).toBe(9);
});

test.each([
  ['card', ['card', 'card_arrival', 'lost card', 'discarded']],
  ['arr ca', ['card_arrival', 'arr ca']],
  ['PIN', ['PIN', 'Shipping']],
  ['lc', ['lost card', 'lc']],
  ['CAFE', ['Café', 'CAFE']],
  ['退款', ['申请退款', '退款']],
])('typing %s', (typed, expected) => {
  const names = ['discarded', 'lost card', 'card_arrival', 'card', 'Café', '申请退款', 'Shipping'];
  expect(optionsFor(names, typed).map(({ name }) => name)).toEqual(expected);
});

test('a label whose undo takes its new category away too turns back to its card, once', () => {
  const deck = new Deck();
  deck.receive({ shown: null, next: [card(1), card(2)], left: 3 }, () => true);
  deck.note({ label: 'new' });
  deck.forward();
  deck.release((label) => label !== 'new');
  deck.receive({ shown: null, next: [card(1), card(3)], left: 3 }, () => true);
  deck.turnTo([1], 'on');
  const rows = [0, 1, 2].map(() => [deck.card.value?.row, deck.forward()][0]);
  expect(rows).toEqual([1, 2, 3]);
});
