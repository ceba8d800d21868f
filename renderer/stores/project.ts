import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import type { OpenProject, Preview, Task } from '@shared/messages/project';
import { paletteColour } from '../charts/palette';
import { onEngineEvent, onHostEvent } from '../engine/events';

/** What the engine last said of the open project and of the work under way. */
export const useProject = defineStore('project', () => {
  const open = shallowRef<OpenProject | null>(null);
  const tasks = shallowRef<Task[]>([]);
  const preview = shallowRef<Preview | null>(null);
  onEngineEvent('project', (value) => (open.value = value));
  onEngineEvent('tasks', (value) => (tasks.value = value));
  onEngineEvent('preview', (value) => (preview.value = value));
  onHostEvent('restarted', () => {
    tasks.value = [];
    preview.value = null;
  });

  const categories = computed(() => open.value?.target?.categories ?? []);
  const colours = computed(() => new Map(categories.value.map(({ name, colour }) => [name, colour])));

  /** The one colour of a category of the target, as #rrggbb. */
  const colourOf = (category: string) => paletteColour(colours.value.get(category));
  const taskIn = (lane: string) => tasks.value.find((task) => task.lane === lane) ?? null;

  return { open, tasks, preview, categories, colourOf, taskIn };
});
