<script setup lang="ts">
import { useProject } from '../stores/project';
import ClippedName from './ClippedName.vue';

/** A category of the target, with its colour. */
defineProps<{ name: string }>();
const project = useProject();
</script>

<template>
  <span class="category">
    <span class="dot" :style="{ background: project.colourOf(name) }" />
    <ClippedName :name />
  </span>
</template>

<style scoped>
.category {
  display: inline-flex;
  gap: 6px;
  align-items: baseline;
  min-width: 0;
  max-width: 100%;
}

.dot {
  flex: none;
  width: 9px;
  height: 9px;
  border-radius: 50%;
}
</style>
