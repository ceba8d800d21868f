import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

interface Question<Value extends string = string> {
  title: string;
  message: string;
  /** The last is the suggested one. Cancel is always offered too. */
  choices: { value: Value; label: string }[];
}

/** A question that must be answered before the work goes on. */
export const useQuestion = defineStore('question', () => {
  const current = shallowRef<(Question & { answer(value: string | null): void }) | null>(null);

  /** Null where the person cancels. */
  function pose<Value extends string>(question: Question<Value>): Promise<Value | null> {
    current.value?.answer(null);
    return new Promise((resolve) => {
      const answer = (value: string | null) => {
        current.value = null;
        resolve(value as Value | null);
      };
      current.value = { ...question, answer };
    });
  }

  return { current, pose };
});
