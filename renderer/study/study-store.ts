import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { Part } from '@shared/study/print/sections';
import type { StatisticalTable } from '@shared/study/result';
import { paletteColour } from '@shared/words/colours';
import { useProject } from '../stores/project';

/** What a person is looking at on Study, kept while they visit other steps. */
export const useStudy = defineStore('study', () => {
  const project = useProject();
  const part = ref<Part>('estimate');
  /** The category that is shown, where there are too many for all at once. */
  const category = ref<string | null>(null);
  /** The name of the prediction on Show. */
  const prediction = ref<string | null>(null);
  /** The toolbar's panels, which a check can open. */
  const columnsOpen = ref(false);
  const termsOpen = ref(false);

  /** The outcome need not be the project's target, whose categories alone have colours of their own. */
  function colourOf({ target, classes }: StatisticalTable, name: string): string {
    return project.open?.target?.name === target
      ? project.colourOf(name)
      : paletteColour(classes.indexOf(name));
  }

  return { part, category, prediction, columnsOpen, termsOpen, colourOf };
});
