<script setup lang="ts">
import { computed, ref } from 'vue';
import { categoryKeys, type CategorySetup } from '@shared/project/schemas/labels';
import type { Input } from '@shared/messages';
import { NONE_OF_THESE } from '@shared/table/picks';
import { plural, quoted } from '@shared/words/format';
import { useAct } from '../../engine/use-act';
import { useProject } from '../../stores/project';
import { useLabelQueue } from '../queue-store';
import CategorySelect from './CategorySelect.vue';
import ColourChoice from './ColourChoice.vue';

const { column, category, onRenamed } = defineProps<{
  column: string;
  category: CategorySetup;
  /** A prop, since this form goes with its category and could emit nothing after that. `undoNotice` tells of one that is gone. */
  onRenamed: (name: string, undoNotice: string | null) => void;
}>();
const emit = defineEmits<{ close: [] }>();
const act = useAct();
const project = useProject();
const store = useLabelQueue();
const summary = computed(() => project.categories.find(({ name }) => name === category.name));
const isNone = computed(() => project.separator !== undefined && category.name === NONE_OF_THESE);
const [name, description] = [ref(category.name), ref(category.description)];
const into = ref<string | null>(null);
const splitOff = ref('');

const change = (patch: Omit<Input<'label.changeCategory'>, 'name'>) =>
  act('label.changeCategory', { name: category.name, ...patch });
const key = computed({ get: () => category.key, set: (key) => change({ key }) });

async function renameTo(to: string): Promise<void> {
  const old = quoted(category.name);
  const isMerge = to !== category.name && project.categories.some(({ name }) => name === to);
  const words = to === '' ? `Deleted ${old}.` : isMerge ? `Merged ${old} into ${quoted(to)}.` : null;
  if ((await act('data.renameCategories', { column, from: [category.name], to })) !== undefined)
    onRenamed(to, words);
  else name.value = category.name;
}

function rename(): void {
  if (name.value.trim() === '') name.value = category.name;
  else void renameTo(name.value.trim());
}

async function split(): Promise<void> {
  if ((await act('label.addCategories', { names: [splitOff.value] })) === undefined) return;
  store.open({ kind: 'again', category: category.name });
  emit('close');
}
</script>

<template>
  <div class="stack loose">
    <div class="form">
      <label><span>Name</span> <input v-model="name" :disabled="isNone" @change="rename" /></label>
      <label>
        <span>Description</span>
        <input v-model="description" placeholder="What belongs here" @change="change({ description })" />
      </label>
      <label>
        <span>Key</span>
        <select v-model="key" class="key">
          <option :value="null">None</option>
          <option v-for="digit in categoryKeys" :key="digit">{{ digit }}</option>
        </select>
      </label>
      <template v-if="!isNone">
        <span class="muted">Colour</span>
        <ColourChoice :model-value="summary?.colour ?? 0" @update:model-value="change({ colour: $event })" />
      </template>
    </div>
    <p v-if="isNone" class="muted">The answer for a row that you have read and that has no category.</p>
    <div v-else class="form apart">
      <template v-if="project.categories.length > 1">
        <span class="muted">Merge into</span>
        <form class="row" @submit.prevent="into !== null && renameTo(into)">
          <CategorySelect
            v-model="into"
            aria-label="Merge into"
            prompt="Choose a category"
            :except="category.name"
          />
          <button class="button" :disabled="into === null">Merge</button>
        </form>
      </template>
      <template v-if="summary?.rows">
        <span class="muted">Split off</span>
        <form class="row" @submit.prevent="split">
          <input v-model="splitOff" aria-label="Category to split off" placeholder="New category" />
          <button class="button">Go through its rows</button>
        </form>
      </template>
      <span class="muted">Remove</span>
      <div class="row">
        <button class="button" @click="renameTo('')">Delete</button>
        <span v-if="summary?.rows" class="muted small"
          >Takes {{ project.separator ? 'it' : 'the label' }} off {{ plural(summary.rows, 'row') }}.</span
        >
      </div>
    </div>
  </div>
</template>

<style scoped>
.form {
  grid-template-columns: 80px minmax(0, 1fr);
}

.key {
  width: 80px;
}

.apart {
  padding-top: var(--space-2);
  border-top: 1px solid var(--line);
}

.apart :is(input, select) {
  flex: 1;
  max-width: none;
}
</style>
