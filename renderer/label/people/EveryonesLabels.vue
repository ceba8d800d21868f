<script setup lang="ts">
import type { Judgement } from '@shared/project/judgements';
import AnswerNames from './AnswerNames.vue';

defineProps<{ judgements: Judgement[] }>();
</script>

<template>
  <ul class="plain-list labels" aria-label="Everyone’s label">
    <li v-for="{ person, categories } in judgements" :key="person ?? ''">
      <span class="muted small clip">{{ person ?? 'You' }}</span>
      <AnswerNames :categories="categories" />
    </li>
  </ul>
</template>

<style scoped>
.labels {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: var(--space-half) var(--space-3);
  padding: var(--space-1) var(--space-2);
  border-top: 1px solid var(--line);
}

li {
  display: grid;
  min-width: 0;
  max-width: 220px;
}
</style>
