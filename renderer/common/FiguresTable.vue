<script setup lang="ts">
import { computed } from 'vue';
import ScrollRegion from './ScrollRegion.vue';

/** Ready-made text in rows whose first cell names the row. */
export interface Figures {
  columns: string[];
  rows: string[][];
}

/** With `grouped`, the first cell heads a group of rows, and the second names the row. */
const { figures, grouped } = defineProps<{ label: string; figures: Figures; grouped?: boolean }>();

const columns = computed(() => figures.columns.slice(Number(grouped)));
const groups = computed(() => {
  const byHeading = new Map<string, string[][]>();
  for (const cells of figures.rows) {
    const heading = grouped ? cells[0] : '';
    if (!byHeading.has(heading)) byHeading.set(heading, []);
    byHeading.get(heading)?.push(cells.slice(Number(grouped)));
  }
  return byHeading;
});
</script>

<template>
  <ScrollRegion :label="label">
    <table class="table">
      <thead>
        <tr>
          <th v-for="(column, at) in columns" :key="at" :class="{ number: at > 0 }">{{ column }}</th>
        </tr>
      </thead>
      <tbody v-for="[heading, rows] in groups" :key="heading">
        <tr v-if="heading" class="group">
          <th scope="rowgroup" :colspan="columns.length">{{ heading }}</th>
        </tr>
        <tr v-for="([name, ...cells], index) in rows" :key="index">
          <th scope="row">{{ name }}</th>
          <td v-for="(cell, at) in cells" :key="at" class="number">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </ScrollRegion>
</template>

<style scoped>
thead th {
  position: sticky;
  top: 0;
  z-index: 1;
  background: var(--surface);
}

[scope='row'] {
  position: sticky;
  left: 0;
  min-width: 140px;
  overflow-wrap: anywhere;
  background: var(--surface);
}

.table .group th {
  background: var(--sunken);
  font-weight: 600;
}
</style>
