import { computed, type Ref, shallowRef, watch } from 'vue';
import type { Card } from '@shared/labelling/queues/cards';
import { NONE_OF_THESE } from '@shared/table/picks';
import { useProject } from '../../stores/project';
import { type Offer, offerKeys } from './offers';

/**
 * The ticks on a card that can have several categories. They start as its label, or else as the first of the `given`
 * offers. Enter confirms them, and the key after it gives the last pressed category alone, so one takes two keys at most.
 */
export function useTicks(card: Readonly<Ref<Card | null>>, given: Readonly<Ref<Offer[]>>) {
  const project = useProject();
  const touched = shallowRef<{ ticked: string[]; last: string } | null>(null);
  const start = computed(() => card.value?.label ?? given.value.at(0)?.category);
  const ticked = computed(() => touched.value?.ticked ?? project.categoriesIn(start.value ?? ''));
  const label = computed(() => project.cellOf(ticked.value));

  function toggle(typed: string): void {
    if (!card.value) return;
    for (const name of project.categoriesIn(typed)) {
      const others = ticked.value.filter((other) => other !== name && other !== NONE_OF_THESE);
      const after = ticked.value.includes(name)
        ? others
        : name === NONE_OF_THESE
          ? [name]
          : [...others, name];
      touched.value = { ticked: after, last: name };
    }
  }

  /** By key. An empty category does nothing. */
  const answers = computed((): Offer[] => {
    const [enter, ...otherKeys] = offerKeys;
    if (touched.value)
      return [
        { key: enter, category: label.value, word: 'Confirm', note: '' },
        { key: otherKeys[0], category: touched.value.last, word: 'or only', note: '' },
      ].filter(({ key, category }) => key === enter || category !== '');
    if (!card.value?.label) return given.value;
    const changes = given.value
      .slice(0, otherKeys.length)
      .map((offer, at) => ({ ...offer, key: otherKeys[at], word: 'Change to' }));
    return [{ key: enter, category: label.value, note: '' }, ...changes];
  });

  /** Those that are worth a line: the label has one of its own, and one tick is the only one already. */
  const offers = computed(() =>
    answers.value.filter(
      ({ category }, at) =>
        category !== '' && category !== card.value?.label && (at === 0 || category !== label.value),
    ),
  );

  const reset = () => (touched.value = null);
  const clear = () => card.value && (touched.value = { ticked: [], last: '' });
  watch(() => card.value?.row, reset, { flush: 'sync' });
  // A tick must not bring back a category that has been renamed or deleted.
  watch(
    () => project.categories.map(({ name }) => name),
    (now, before) => before.some((name) => !now.includes(name)) && reset(),
  );

  return { ticked, answers, offers, isTouched: computed(() => touched.value !== null), toggle, clear };
}
