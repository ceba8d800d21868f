<script setup lang="ts">
import { computed, ref } from 'vue';
import type { WhatIf } from '@shared/explanation/what-if';
import type { Cell, Field } from '@shared/explanation/what-if-form';
import type { Explained } from '@shared/messages/explain';
import { plural } from '@shared/words/format';
import { useAnswer } from '../../engine/use-answer';
import { useExplain } from '../explain-store';
import CellField from './CellField.vue';
import StartingRow from './StartingRow.vue';

const MOST_FIELDS = 40;
const FIELDS_IN_VIEW = 8;

const { model, oddities } = defineProps<{
  model: Explained;
  oddities: WhatIf['oddities'];
  following: Map<number, Cell>;
}>();
const explain = useExplain();
const search = ref('');
/** Where not all fields are in view, those that matter most come first. */
const { answer: ranking } = useAnswer('explain.ranking', () =>
  model.fields.length > FIELDS_IN_VIEW ? {} : null,
);
const inOrder = computed(() => {
  const places = new Map(ranking.value?.columns.map(({ column }, place) => [column, place]));
  const placeOf = ({ name }: Field) => places.get(name) ?? places.size;
  return [...model.fields.entries()].sort(([, a], [, b]) => placeOf(a) - placeOf(b));
});
const found = computed(() =>
  inOrder.value.filter(([, { name }]) => name.toLowerCase().includes(search.value.trim().toLowerCase())),
);

function change(place: number, cell: Cell): void {
  explain.cells = explain.cells.map((held, at) => (at === place ? cell : held));
}
</script>

<template>
  <section class="card stack loose" aria-label="The row">
    <StartingRow :model />
    <input
      v-if="model.fields.length > 16"
      v-model="search"
      type="search"
      aria-label="Find a column"
      placeholder="Find a column"
    />
    <div class="fields stack">
      <CellField
        v-for="[place, field] in found.slice(0, MOST_FIELDS)"
        :key="field.name"
        :field
        :cell="following.has(place) ? (following.get(place) ?? null) : explain.cells[place]"
        :follows="following.has(place)"
        :oddity="oddities.find(({ column }) => column === field.name)?.oddity"
        @change="change(place, $event)"
      />
      <p v-if="found.length > MOST_FIELDS" class="muted small">
        Search to reach the other {{ plural(found.length - MOST_FIELDS, 'column') }}.
      </p>
      <p v-else-if="found.length === 0" class="muted">No column of the model has that in its name.</p>
    </div>
  </section>
</template>

<style scoped>
/* Scrolls by itself, so that the answer stays in view. */
.fields {
  max-height: max(240px, 100vh - 330px);
  margin: calc(-1 * var(--space-half));
  padding: var(--space-half);
  overflow: auto;
}
</style>
