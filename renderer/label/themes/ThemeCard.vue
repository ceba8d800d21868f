<script setup lang="ts">
import { ref, watch } from 'vue';
import type { ShownTheme } from '@shared/labelling/themes/board';
import { count, percent, plural } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import { useAct } from '../../engine/use-act';
import ThemeExamples from './ThemeExamples.vue';

/** One theme, to reshape until it is a category and to go through once it is. `total` is the sheet's rows. */
const { theme } = defineProps<{
  theme: ShownTheme;
  others: ShownTheme[];
  total: number;
  busy: boolean;
  canBeCategory: boolean;
}>();
const emit = defineEmits<{ open: []; split: [] }>();
const act = useAct();
const name = ref(theme.name);
watch(
  () => theme.name,
  (now) => (name.value = now),
);

async function rename(): Promise<void> {
  if ((await act('themes.rename', { id: theme.id, name: name.value })) === undefined) name.value = theme.name;
}

function merge({ target }: Event): void {
  const select = target as HTMLSelectElement;
  void act('themes.merge', { id: theme.id, into: Number(select.value) });
  select.value = '';
}
</script>

<template>
  <li class="card stack theme" :aria-label="theme.name">
    <div class="row">
      <h3 v-if="theme.category !== null" class="name"><CategoryName :name="theme.category" /></h3>
      <input
        v-else
        v-model="name"
        class="name"
        dir="auto"
        title="Click to rename"
        aria-label="Name of the theme"
        @change="rename"
        @keydown.esc="name = theme.name"
      />
      <span class="muted small end size"
        >{{ plural(theme.size, 'row') }} · {{ percent(theme.size / Math.max(1, total)) }}</span
      >
    </div>
    <ThemeExamples :theme="theme" />
    <div v-if="theme.category !== null" class="row">
      <button class="button" :disabled="theme.open === 0" @click="emit('open')">Go through its rows</button>
      <span class="muted small">{{ theme.open === 0 ? 'None is' : count(theme.open) }} still unlabelled</span>
    </div>
    <div v-else class="row wrap actions">
      <button class="button quiet" :disabled="busy" @click="emit('split')">Split</button>
      <select aria-label="Merge into" :disabled="others.length === 0" @change="merge">
        <option value="" selected hidden>Merge into</option>
        <option v-for="other in others" :key="other.id" :value="other.id">{{ other.name }}</option>
      </select>
      <button class="button quiet" @click="act('themes.drop', { id: theme.id })">Drop</button>
      <button
        v-if="canBeCategory"
        class="button end"
        @click="act('themes.makeCategories', { ids: [theme.id] })"
      >
        Make a category
      </button>
    </div>
  </li>
</template>

<style scoped>
.theme {
  gap: 6px;
  padding: var(--space-1) 12px;
}

.name {
  flex: 1;
  min-width: 0;
  min-height: var(--control-height);
  font-size: var(--text-body);
  font-weight: 600;
}

h3.name {
  display: flex;
  align-items: center;
}

.theme input.name {
  margin-inline-start: -7px;
  padding-inline: 6px;
  border-color: var(--line);
  text-overflow: ellipsis;
}

.size {
  flex: none;
}

.actions {
  gap: 0;
  margin-inline-start: -10px;
}

.actions select {
  width: 112px;
  border-color: transparent;
  color: var(--text-muted);
  font-weight: 500;
}
</style>
