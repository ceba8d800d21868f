<script setup lang="ts">
import { count } from '@shared/words/format';

defineProps<{ title: string; amount: number; warns?: boolean }>();
</script>

<template>
  <span class="tile">
    <span class="lead" :class="{ muted: amount === 0, warns: warns && amount > 0 }">{{ count(amount) }}</span>
    <span class="muted small">{{ title }}</span>
  </span>
</template>

<style scoped>
.tile {
  display: grid;
  flex: 1;
  padding: var(--space-1) 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  text-align: start;
}

.warns {
  color: var(--warning);
}
</style>
