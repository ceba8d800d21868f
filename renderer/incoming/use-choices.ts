import { computed, reactive, ref } from 'vue';
import type { Choices, Purpose } from '@shared/incoming/choices';
import { useAnswer } from '../engine/use-answer';

/** What the person has said of the incoming file, and how its columns then stand. */
export function useChoices(purpose: Purpose) {
  const choices = reactive<Choices>({});
  const { answer: layout, problem } = useAnswer('incoming.layout', () => ({ choices, purpose }));
  const isRematching = ref(false);
  /** Where the file has no column to offer in its place, a missing one is no question. */
  const isAsking = computed(
    () =>
      isRematching.value ||
      Boolean(layout.value?.samples.length && layout.value.questions.some(({ how }) => how === 'open')),
  );

  function answerColumns(answers: [column: string, inFile: string | null][]): void {
    const isReplaced = ([column, inFile]: (typeof answers)[number]) =>
      answers.some(([other, name]) => other === column || (name !== null && name === inFile));
    choices.columns = [...(choices.columns ?? []).filter((earlier) => !isReplaced(earlier)), ...answers];
    isRematching.value = false;
  }

  const choose = (changes: Choices) => Object.assign(choices, changes);
  const rematch = () => (isRematching.value = true);
  return reactive({ purpose, choices, layout, problem, isAsking, choose, answerColumns, rematch });
}

export type Choosing = ReturnType<typeof useChoices>;
