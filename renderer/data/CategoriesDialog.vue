<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import type { Level } from '@shared/grid/column-profile';
import { NONE_OF_THESE } from '@shared/table/picks';
import { count, listed, plural, quoted } from '@shared/words/format';
import IconButton from '../common/IconButton.vue';
import ModalDialog from '../common/ModalDialog.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';

const { column } = defineProps<{ column: string }>();
const emit = defineEmits<{ close: [] }>();
const act = useAct();
const search = ref('');
/** The rows of each ticked category, also of those that the search now hides. */
const ticked = reactive(new Map<string, number>());
const { answer } = useAnswer('data.levels', () => ({ column, search: search.value }));
const levels = computed(
  () => answer.value?.levels.filter(({ name }) => !answer.value?.separator || name !== NONE_OF_THESE) ?? [],
);

/** A merge takes the name of the commonest. */
const merging = computed(() =>
  [...ticked].map(([name, rows]) => ({ name, rows })).sort((a, b) => b.rows - a.rows),
);

function tick({ name, rows }: Level): void {
  if (!ticked.delete(name)) ticked.set(name, rows);
}

async function rename(name: string, event: Event): Promise<void> {
  const field = event.target as HTMLInputElement;
  const to = field.value.trim();
  if (to === '') field.value = name;
  else if ((await act('data.renameCategories', { column, from: [name], to })) !== undefined) {
    const rows = ticked.get(name);
    if (ticked.delete(name)) ticked.set(to, (ticked.get(to) ?? 0) + (rows ?? 0));
  } else field.value = name;
}

async function merge(): Promise<void> {
  const from = merging.value.map(({ name }) => name);
  await act('data.renameCategories', { column, from, to: from[0] });
  ticked.clear();
}
</script>

<template>
  <ModalDialog :title="`Categories of ${quoted(column)}`" :width="520" @close="emit('close')">
    <p class="muted">
      Type over a name to rename it, or tick several to merge them. Later files get the same changes.
    </p>
    <input
      v-if="search || (answer?.total ?? 0) > 10"
      v-model="search"
      type="search"
      placeholder="Find a category"
      aria-label="Find a category"
    />
    <ul v-if="answer" class="plain-list stack levels">
      <li v-for="({ name, rows }, at) in levels" :key="name" class="row">
        <input
          type="checkbox"
          :checked="ticked.has(name)"
          :aria-label="`Merge ${name}`"
          @change="tick({ name, rows })"
        />
        <input class="name" :value="name" :aria-label="`Name of ${name}`" @change="rename(name, $event)" />
        <span class="rows muted small">{{ plural(rows, 'row') }}</span>
        <template v-if="!search">
          <IconButton
            data-repeats
            :label="`Move ${name} up`"
            :icon="ArrowUp"
            :disabled="at === 0"
            @click="act('data.moveCategory', { column, name, by: -1 })"
          />
          <IconButton
            data-repeats
            :label="`Move ${name} down`"
            :icon="ArrowDown"
            :disabled="at === levels.length - 1 && answer.total === answer.levels.length"
            @click="act('data.moveCategory', { column, name, by: 1 })"
          />
        </template>
      </li>
    </ul>
    <p v-if="answer && answer.total > answer.levels.length" class="muted">
      Search to find the other {{ count(answer.total - answer.levels.length) }}.
    </p>
    <label v-if="answer && !search && answer.total > 1 && !answer.separator" class="row">
      <input
        type="checkbox"
        :checked="answer.isOrdered"
        @change="act('data.markOrdered', { column, ordered: !answer.isOrdered })"
      />
      They run from lowest to highest, like the steps of a scale
    </label>
    <p v-if="search && merging.length > 0" class="muted">
      Ticked: {{ listed(merging.map(({ name }) => quoted(name))) }}.
    </p>
    <template #actions>
      <button v-if="merging.length > 1" class="button" @click="merge">
        <span class="clip">Merge {{ merging.length }} into {{ quoted(merging[0].name) }}</span>
      </button>
      <button class="button primary" @click="emit('close')">Done</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.levels {
  gap: var(--space-half);
}

.name {
  flex: 1;
}

.rows {
  min-width: 72px;
  text-align: end;
}
</style>
