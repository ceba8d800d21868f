<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ColumnChoice } from '@shared/compare/setup';
import { count } from '@shared/words/format';
import ClippedName from '../../common/ClippedName.vue';
import { useAct } from '../../engine/use-act';

const SEARCH_FROM = 12;
const MOST_SHOWN = 150;

const { columns } = defineProps<{ columns: ColumnChoice[] }>();
const act = useAct();
const search = ref('');
const matches = computed(() =>
  columns.filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase())),
);

const tick = (some: ColumnChoice[], ticked: boolean) =>
  act('compare.tick', { columns: some.map(({ name }) => name), ticked });
</script>

<template>
  <div class="stack" role="group" aria-label="Columns to learn from">
    <div class="row">
      <input
        v-if="columns.length >= SEARCH_FROM"
        v-model="search"
        type="search"
        aria-label="Find a column"
        placeholder="Find a column"
      />
      <h2 v-else>Learn from</h2>
      <button class="link end" @click="act('compare.changeSettings', { ticked: null })">Advised</button>
      <button class="link" @click="tick(matches, true)">All</button>
      <button class="link" @click="tick(matches, false)">None</button>
    </div>
    <ul class="plain-list">
      <li v-for="column in matches.slice(0, MOST_SHOWN)" :key="column.name">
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
          <span class="end muted small">{{ column.kind === 'id' ? 'ID' : column.kind }}</span>
        </label>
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
