import { computed, ref, watch } from 'vue';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';
import { useLabelQueue } from '../queue-store';
import { Deck } from './deck';

/** Cards held ready, so that the next never waits for the engine. */
const CARDS_AHEAD = 20;

/** Keeps a deck supplied from the chosen queue, and the model behind it fresh. */
export function useDealer() {
  const project = useProject();
  const store = useLabelQueue();
  const { queue } = store;
  const deck = new Deck();
  const revision = () => project.open?.revision;
  const isReview = queue.kind === 'mistakes';

  const learning = isReview
    ? useAnswer('label.findMistakes', () => ({}), { dependsOn: () => null })
    : useAnswer('label.refit', () => (queue.kind === 'again' ? null : { queue, after: store.after }));
  const lessons = ref(0);
  watch([learning.answer, learning.pending], ([answer, pending], [before]) => {
    if (!pending || answer !== before) lessons.value++;
  });
  /** These queues are the model's own, so they have nothing to deal before it has spoken. */
  const awaitsModel = computed(() => (isReview || queue.kind === 'more') && lessons.value === 0);

  const cards = useAnswer(
    'label.cards',
    () => {
      if (awaitsModel.value) return null;
      const { seenRows: except, sinceRandom, card } = deck;
      const shown = card.value && { row: card.value.row, origin: card.value.origin };
      return { queue, after: store.after, shown, except, sinceRandom, count: CARDS_AHEAD };
    },
    { dependsOn: () => [revision(), lessons.value] },
  );
  const isCategory = (name: string) => project.categories.some((category) => category.name === name);
  watch(cards.answer, (answer) => answer && deck.receive(answer, isCategory), { flush: 'sync' });

  return {
    deck,
    left: computed(() => cards.answer.value?.left ?? null),
    /** Whether the lack of a card means that the queue has ended. */
    ended: computed(() => !deck.card.value && !awaitsModel.value && cards.answer.value?.next.length === 0),
    learning: learning.pending,
    learnedFrom: computed(() => learning.answer.value?.labels ?? 0),
    problem: computed(() => learning.problem.value ?? cards.problem.value),
  };
}
