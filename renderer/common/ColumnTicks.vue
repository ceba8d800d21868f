<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ColumnChoice } from '@shared/compare/setup';
import { count } from '@shared/words/format';
import { useProject } from '../stores/project';
import ClippedName from './ClippedName.vue';

const SEARCH_FROM = 12;
const MOST_SHOWN = 150;

/** The slots take a further link beside All and None, and something to stand beside each column. */
const { columns } = defineProps<{ label: string; columns: ColumnChoice[] }>();
const emit = defineEmits<{ tick: [columns: ColumnChoice[], ticked: boolean] }>();
const project = useProject();
/** What an SPSS or Stata file says that each column holds. */
const labels = computed(() => new Map(project.open?.columns.map(({ name, label }) => [name, label])));
const search = ref('');
const matches = computed(() =>
  columns.filter(({ name }) =>
    `${name} ${labels.value.get(name) ?? ''}`.toLowerCase().includes(search.value.trim().toLowerCase()),
  ),
);

const tick = (some: ColumnChoice[], ticked: boolean) => emit('tick', some, ticked);
</script>

<template>
  <div class="stack" role="group" :aria-label="label">
    <div class="row">
      <input
        v-if="columns.length >= SEARCH_FROM"
        v-model="search"
        type="search"
        aria-label="Find a column"
        placeholder="Find a column"
      />
      <h2 v-else>{{ label }}</h2>
      <span class="end" />
      <slot name="link" />
      <button class="link" @click="tick(matches, true)">All</button>
      <button class="link" @click="tick(matches, false)">None</button>
    </div>
    <ul class="plain-list">
      <li v-for="column in matches.slice(0, MOST_SHOWN)" :key="column.name">
        <div class="row">
          <label class="row">
            <input
              type="checkbox"
              :checked="column.ticked"
              :disabled="column.use === 'never'"
              :aria-label="column.name"
              :aria-description="column.reason ?? undefined"
              @change="tick([column], ($event.target as HTMLInputElement).checked)"
            />
            <ClippedName :name="column.name" />
            <span
              v-if="labels.get(column.name)"
              class="about muted small clip"
              :title="labels.get(column.name)"
              >{{ labels.get(column.name) }}</span
            >
            <span class="end muted small">{{ column.kind === 'id' ? 'ID' : column.kind }}</span>
          </label>
          <slot name="beside" :column />
        </div>
        <p v-if="column.reason" class="reason small" :class="column.use === 'ask' ? 'question' : 'muted'">
          {{ column.reason }}
        </p>
      </li>
    </ul>
    <p v-if="matches.length === 0" class="muted">No column has that in its name.</p>
    <p v-if="matches.length > MOST_SHOWN" class="muted small">
      And {{ count(matches.length - MOST_SHOWN) }} more. Type part of a name to find one.
    </p>
  </div>
</template>

<style scoped>
ul {
  max-height: min(400px, 55vh);
  margin-inline: calc(-1 * var(--space-half));
  overflow: auto;
}

li {
  padding: var(--space-half);
  border-radius: var(--radius);
}

label {
  flex: 1;
  min-width: 0;
}

.about {
  flex: 1 1 0;
}

li:hover {
  background: var(--hover);
}

.reason {
  padding-inline-start: 21px;
}

.question {
  color: var(--warning);
}
</style>
