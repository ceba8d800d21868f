<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Preview } from '@shared/project/computed/preview';
import { type Form, MOST_ITEMS } from '@shared/table/computed';
import { count, fixed } from '@shared/words/format';
import type { Offered } from './ways';

const { offered, preview } = defineProps<{ offered: Offered; preview: Preview | null }>();
const form = defineModel<Form<'scale'>>({ required: true });

const MOST_LISTED = 300;

const search = ref('');
const found = computed(() => {
  const sought = search.value.trim().toLowerCase();
  return offered.filter(({ name, label = '' }) => `${name} ${label}`.toLowerCase().includes(sought));
});

/** By item, its correlation with the sum of the others. */
const withRest = computed(() => {
  const items = preview?.definition.is === 'scale' ? preview.definition.columns : [];
  return new Map(items.map((name, at) => [name, preview?.reliability?.items[at].withRest]));
});

/** A sum of fewer items would be too low, whereas a mean can do without some. */
const usualLeast = (items: number, total: Form<'scale'>['total']): number =>
  Math.max(1, total === 'sum' ? items : Math.ceil((2 * items) / 3));

function setItems(wanted: (name: string) => boolean): void {
  const { reversed, total } = form.value;
  const columns = offered.flatMap(({ name }) => (wanted(name) ? name : [])).slice(0, MOST_ITEMS);
  form.value = {
    is: 'scale',
    columns,
    reversed: reversed.filter(wanted),
    total,
    least: usualLeast(columns.length, total),
  };
}

const has = (name: string) => form.value.columns.includes(name);
let lastClicked = '';

/** With Shift, the items since the last click follow too. */
function toggle(item: string, { shiftKey }: MouseEvent): void {
  const names = found.value.map(({ name }) => name);
  const ends = [item, shiftKey && names.includes(lastClicked) ? lastClicked : item].map((name) =>
    names.indexOf(name),
  );
  const run = new Set(names.slice(Math.min(...ends), Math.max(...ends) + 1));
  const ticks = !has(item);
  setItems((name) => (run.has(name) ? ticks : has(name)));
  lastClicked = item;
}

const tickFound = () => setItems((name) => has(name) || found.value.some((other) => other.name === name));

const reversed = computed({
  get: () => form.value.reversed,
  set: (names) => (form.value = { ...form.value, reversed: names }),
});
const total = computed({
  get: () => form.value.total,
  set: (chosen) =>
    (form.value = { ...form.value, total: chosen, least: usualLeast(form.value.columns.length, chosen) }),
});
const least = computed({
  get: () => form.value.least,
  set: (chosen) => (form.value = { ...form.value, least: chosen }),
});
</script>

<template>
  <div v-if="offered.length > 12" class="row">
    <input v-model="search" class="search" type="search" placeholder="Find items" aria-label="Find items" />
    <button v-if="search && found.length > 1" class="button" @click="tickFound">
      Tick these {{ count(found.length) }}
    </button>
  </div>
  <ul class="plain-list items" aria-label="Items">
    <li v-for="{ name, label } in found.slice(0, MOST_LISTED)" :key="name" class="row">
      <label class="row item" :title="label">
        <input type="checkbox" :checked="has(name)" :aria-label="name" @click="toggle(name, $event)" />
        <span class="clip"
          >{{ name }} <span class="muted small">{{ label }}</span></span
        >
      </label>
      <template v-if="has(name)">
        <span
          v-if="typeof withRest.get(name) === 'number'"
          class="muted small fixed"
          title="How closely it goes with the other items: the corrected item-total correlation"
        >
          r = {{ fixed(Math.round(100 * (withRest.get(name) ?? 0)) / 100 || 0, 2) }}
        </span>
        <label class="row small fixed">
          <input v-model="reversed" type="checkbox" :value="name" :aria-label="`Reverse ${name}`" /> Reversed
        </label>
      </template>
    </li>
    <li v-if="found.length > MOST_LISTED" class="muted small">
      Search to find the other {{ count(found.length - MOST_LISTED) }}.
    </li>
  </ul>
  <div v-if="form.columns.length > 1" class="row">
    <select v-model="total" aria-label="Mean or sum">
      <option value="mean">Mean</option>
      <option value="sum">Sum</option>
    </select>
    of a row’s answers, if it has at least
    <select v-model="least" aria-label="Least number answered">
      <option v-for="items in form.columns.length" :key="items" :value="items">{{ items }}</option>
    </select>
  </div>
</template>

<style scoped>
.search,
.item {
  flex: 1;
  min-width: 0;
}

.items {
  flex: 1;
  min-height: 96px;
  padding: var(--space-half) var(--space-1);
  border: 1px solid var(--line);
  border-radius: var(--radius);
  overflow-y: auto;
  line-height: 26px;
}

.fixed {
  flex: none;
  gap: var(--space-half);
}
</style>
