import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { MeaningStatus } from '@shared/messages/meaning';
import type { OpenProject, Preview, Task } from '@shared/messages/project';
import { keptApart, palette, paletteColour } from '@shared/words/colours';
import { joinPicks, splitPicks } from '@shared/table/picks';
import { onEngineEvent, onHostEvent } from '../engine/events';

/** What the engine last said of the open project and of the work under way. */
export const useProject = defineStore('project', () => {
  const open = shallowRef<OpenProject | null>(null);
  const tasks = shallowRef<Task[]>([]);
  const preview = shallowRef<Preview | null>(null);
  const meaning = shallowRef<MeaningStatus | null>(null);
  onEngineEvent('meaning', (value) => (meaning.value = value));
  onEngineEvent('project', (value) => (open.value = value));
  onEngineEvent('tasks', (value) => (tasks.value = value));
  onEngineEvent('preview', (value) => (preview.value = value));
  onHostEvent('restarted', () => {
    tasks.value = [];
    preview.value = null;
  });

  const categories = computed(() => open.value?.target?.categories ?? []);
  /** Set where a row can have several categories. */
  const separator = computed(() => open.value?.target?.separator);
  /** Without "None of these". */
  const ownCategories = computed(() => (separator.value ? categories.value.slice(0, -1) : categories.value));
  const colours = computed(() => new Map(ownCategories.value.map(({ name, colour }) => [name, colour])));

  /** A label's categories, and the label of some categories. */
  const categoriesIn = (cell: string) => (separator.value ? splitPicks(cell, separator.value) : [cell]);
  const cellOf = (names: readonly string[]) => joinPicks(names, separator.value ?? '');

  /** Whether labelling must come before a fit. Without a target that is a guess: text, and no column of categories. */
  const needsLabels = computed(() => {
    const { target, columns = [] } = open.value ?? {};
    if (target) return target.labelled === 0 || categories.value.filter(({ rows }) => rows > 0).length === 1;
    return columns.some(({ kind }) => kind === 'text') && !columns.some(({ kind }) => kind === 'category');
  });

  /** The one colour of a category of the target, as #rrggbb. */
  const colourOf = (category: string) => paletteColour(colours.value.get(category));
  /** For a chart of a few categories, which must be told apart even where the palette has run out. */
  const coloursOf = (names: readonly string[]) =>
    categories.value.length > palette.length ? keptApart(names.map(colourOf)) : names.map(colourOf);
  const taskIn = (lane: string) => tasks.value.find((task) => task.lane === lane) ?? null;

  return {
    open,
    tasks,
    preview,
    meaning,
    categories,
    separator,
    ownCategories,
    categoriesIn,
    cellOf,
    needsLabels,
    colourOf,
    coloursOf,
    taskIn,
  };
});
