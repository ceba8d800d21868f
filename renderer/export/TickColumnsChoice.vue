<script setup lang="ts">
import { useProject } from '../stores/project';

/** Only where a row can have several categories: whether they are written in one cell, or as a column for each. */
const columnForEach = defineModel<boolean>({ required: true });
const project = useProject();
</script>

<template>
  <label v-if="project.separator" class="field">
    <input v-model="columnForEach" type="checkbox" />
    A column for each category, with 1 or 0, in place of one cell
  </label>
</template>
