<script setup lang="ts">
import { useProject } from '../stores/project';
import ClippedName from './ClippedName.vue';

/** A category of the target with its colour, or each of a label's several. */
defineProps<{ name: string }>();
const project = useProject();
</script>

<template>
  <span class="category">
    <template v-for="(one, at) in project.categoriesIn(name)" :key="one">
      <span v-if="at > 0" class="unseen">{{ `${project.separator} ` }}</span>
      <span class="dot" :class="{ later: at > 0 }" :style="{ background: project.colourOf(one) }" />
      <ClippedName :name="one" />
    </template>
  </span>
</template>

<style scoped>
.category {
  position: relative;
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

.later {
  margin-inline-start: var(--space-half);
}
</style>
