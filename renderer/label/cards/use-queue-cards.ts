import { computed, ref, watch } from 'vue';
import { useAnswer } from '../../engine/use-answer';
import { useProject } from '../../stores/project';
import { useLabelQueue } from '../queue-store';
import { Deck } from './deck';

/** Cards held ready, so that the next never waits for the engine. */
const CARDS_AHEAD = 20;

/** Keeps a deck supplied from the chosen queue, and the model behind it fresh. */
export function useQueueCards() {
  const project = useProject();
  const store = useLabelQueue();
  const { kind } = store.queue;
  const deck = new Deck();
  const revision = () => project.open?.revision;
  const names = computed(() => project.categories.map(({ name }) => name).sort());
  const isReview = kind === 'mistakes';

  const learning = isReview
    ? useAnswer('label.findMistakes', () => ({}), { dependsOn: () => names.value, interrupt: true })
    : useAnswer('label.refit', () => (kind === 'again' ? null : { queue: store.queue, after: store.after }), {
        dependsOn: () => [revision(), project.meaning?.state],
      });
  const fitsDone = ref(0);
  watch([learning.answer, learning.pending], ([answer, pending], [before]) => {
    if (!pending || answer !== before) fitsDone.value++;
  });
  /** These queues are the model's own, so they have nothing to show before it has spoken. */
  const needsModel = isReview || kind === 'more';
  const awaitsModel = computed(() => needsModel && fitsDone.value === 0);

  const cards = useAnswer(
    'label.cards',
    () => {
      if (awaitsModel.value) return null;
      const { seenRows: except, sinceRandom, card } = deck;
      const shown = card.value && { row: card.value.row, origin: card.value.origin };
      return { queue: store.queue, after: store.after, shown, except, sinceRandom, count: CARDS_AHEAD };
    },
    { dependsOn: () => [revision(), fitsDone.value] },
  );
  const isCategory = (label: string) =>
    project.categoriesIn(label).every((name) => names.value.includes(name));
  watch(
    names,
    (_, before) => before.some((name) => !names.value.includes(name)) && deck.release(isCategory),
    { flush: 'sync' },
  );
  watch(cards.answer, (answer) => answer && deck.receive(answer, isCategory), { flush: 'sync' });
  /** What a model found names the categories as they were, and may come to nothing once those have changed. */
  const isCatchingUp = computed(() => needsModel && (learning.pending.value || cards.pending.value));

  return {
    deck,
    left: computed(() => cards.answer.value?.left ?? null),
    /** Whether the lack of a card means that the queue has ended. */
    ended: computed(() => !deck.card.value && !isCatchingUp.value && cards.answer.value?.next.length === 0),
    learning: learning.pending,
    learnedFrom: computed(() => learning.answer.value?.labels ?? 0),
    problem: computed(() => learning.problem.value ?? cards.problem.value),
  };
}
