import { shallowRef } from 'vue';
import type { Card } from '@shared/labelling/queues/cards';
import type { Mark } from '@shared/project/schemas/labels';
import { onMenu } from '../../engine/events';
import { useAct } from '../../engine/use-act';
import { useLabelQueue } from '../queue-store';
import type { Deck } from './deck';

/** The last thing that the person did, and whether the engine has confirmed it. */
export interface Receipt {
  number: number;
  outcome: { category: string; identical: number } | Mark;
  state: 'sent' | 'confirmed' | 'failed';
}

/** What a person can do with the card on screen. Each action names its row, and none waits for the engine. */
export function useAnswers(deck: Deck) {
  const act = useAct();
  const store = useLabelQueue();
  const receipt = shallowRef<Receipt | null>(null);
  /** While an undo is under way, nobody knows which card a key would land on. */
  let moves = 0;
  const answerable = () => (moves === 0 ? deck.card.value : null);

  async function moveOn(card: Card, outcome: Receipt['outcome'], edit: Promise<unknown>): Promise<void> {
    const sent: Receipt = { number: card.number, outcome, state: 'sent' };
    receipt.value = sent;
    store.after = Math.max(store.after, card.row);
    deck.forward();
    const state = (await edit) === undefined ? 'failed' : 'confirmed';
    if (receipt.value === sent || state === 'failed') receipt.value = { ...sent, state };
  }

  /** A card that was answered before and is only being passed keeps what it has. */
  function mark(given: Mark): void {
    const card = answerable();
    if (!card) return;
    const isSettled =
      card.origin === 'corrected' ? card.mark !== null : card.label !== null || card.mark !== null;
    const changesNothing = given === 'kept' ? card.origin !== 'corrected' : given === 'skipped' && isSettled;
    if (changesNothing) return deck.forward();
    deck.note({ mark: given });
    void moveOn(card, given, act('label.mark', { row: card.row, mark: given }));
  }

  function label(category: string): void {
    const card = answerable();
    if (!card) return;
    if (category === card.label) return mark('kept');
    const { row, origin, record } = card;
    const identical = store.withIdentical && origin !== 'corrected' ? card.identical : 0;
    if (identical > 0) deck.drop(record);
    deck.note({ label: category, mark: null });
    void moveOn(
      card,
      { category, identical },
      act('label.answer', { row, category, origin, withIdentical: identical > 0 }),
    );
  }

  /** The window has sent the undo or redo itself by now. */
  async function follow(where: 'on' | 'after'): Promise<void> {
    moves++;
    receipt.value = null;
    const rows = await act('label.movedRows', {});
    deck.turnTo(rows ?? [], where);
    moves--;
  }
  onMenu('undo', () => follow('on'));
  onMenu('redo', () => follow('after'));

  return { receipt, label, mark };
}
