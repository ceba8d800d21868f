<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ColumnProfile } from '@shared/grid/column-profile';
import { dateText } from '@shared/table/dates';
import { count } from '@shared/words/format';
import ClippedName from '../common/ClippedName.vue';
import TypedNumber from '../common/TypedNumber.vue';
import { useAnswer } from '../engine/use-answer';
import { useGrid } from './grid-store';

type End = 'from' | 'to';

const DAY_MS = 86_400_000;

const { profile } = defineProps<{ profile: ColumnProfile }>();
const grid = useGrid();
const search = ref('');
const column = computed(() => profile.name);
const filter = computed(() => grid.view.filters.find((held) => held.column === column.value));
const { answer } = useAnswer('data.levels', () =>
  profile.kind === 'category' ? { column: column.value, search: search.value } : null,
);

const ticked = computed({
  get: () => (filter.value?.is === 'one-of' ? filter.value.values : []),
  set: (values) =>
    grid.setFilter(column.value, values.length ? { column: column.value, is: 'one-of', values } : null),
});
const ends = computed(() => (filter.value?.is === 'between' ? filter.value : { from: null, to: null }));

const dayText = (days: number | null) => (days === null ? '' : dateText(days));

function setDay(end: End, event: Event): void {
  const days = (event.target as HTMLInputElement).valueAsNumber / DAY_MS;
  setEnd(end, Number.isNaN(days) ? null : days);
}

function setEnd(end: End, typed: number | null): void {
  const [from, to] = end === 'from' ? [typed, ends.value.to] : [ends.value.from, typed];
  grid.setFilter(
    column.value,
    from === null && to === null ? null : { column: column.value, is: 'between', from, to },
  );
}

const toggle = (is: 'blank' | 'filled') =>
  grid.setFilter(column.value, filter.value?.is === is ? null : { column: column.value, is });
</script>

<template>
  <fieldset v-if="profile.range || answer || profile.blanks" class="stack">
    <legend class="muted">Show only</legend>
    <div v-if="profile.range" class="row">
      <label v-for="end in ['from', 'to'] as const" :key="end" class="field">
        {{ end }}
        <input
          v-if="profile.kind === 'date'"
          type="date"
          :value="dayText(ends[end])"
          @change="setDay(end, $event)"
        />
        <TypedNumber
          v-else
          :model-value="ends[end]"
          :number-style="profile.style"
          lazy
          @update:model-value="setEnd(end, $event)"
        />
      </label>
    </div>
    <template v-if="answer">
      <input
        v-if="(profile.distinct ?? 0) > 8"
        v-model="search"
        type="search"
        placeholder="Find a value"
        aria-label="Find a value"
      />
      <div class="levels">
        <label v-for="{ name, rows } in answer.levels" :key="name" class="row">
          <input v-model="ticked" type="checkbox" :value="name" />
          <ClippedName :name /> <span class="muted small end">{{ count(rows) }}</span>
        </label>
      </div>
    </template>
    <div v-if="profile.blanks" class="row">
      <label v-for="is in ['blank', 'filled'] as const" :key="is" class="field">
        <input type="checkbox" :checked="filter?.is === is" @change="toggle(is)" /> {{ is }} cells
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
legend {
  padding: 0 0 var(--space-half);
}

.field {
  flex: 1;
}

.field input:not([type='checkbox']) {
  width: 100%;
}

.levels {
  max-height: 144px;
  overflow-y: auto;
  line-height: 24px;
}
</style>
