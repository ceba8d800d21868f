<script setup lang="ts">
import ScrollRegion from './ScrollRegion.vue';

/** Ready-made text in rows whose first cell names the row. */
export interface Figures {
  columns: string[];
  rows: string[][];
}

defineProps<{ label: string; figures: Figures }>();
</script>

<template>
  <ScrollRegion :label="label">
    <table class="table">
      <thead>
        <tr>
          <th v-for="(column, index) in figures.columns" :key="index" :class="{ number: index > 0 }">
            {{ column }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="([name, ...cells], index) in figures.rows" :key="index">
          <th scope="row">{{ name }}</th>
          <td v-for="(cell, at) in cells" :key="at" class="number">{{ cell }}</td>
        </tr>
      </tbody>
    </table>
  </ScrollRegion>
</template>
