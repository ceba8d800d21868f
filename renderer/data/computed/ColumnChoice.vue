<script setup lang="ts">
import { shortened } from '@shared/words/format';
import type { Offered } from './ways';

const { prompt = 'Choose a column' } = defineProps<{ offered: Offered; prompt?: string }>();
const chosen = defineModel<string>({ required: true });
</script>

<template>
  <select v-model="chosen">
    <option value="" disabled>{{ prompt }}</option>
    <option v-for="{ name, label } in offered" :key="name" :value="name">
      {{ shortened(label ? `${name}: ${label}` : name, 60) }}
    </option>
  </select>
</template>

<style scoped>
select {
  min-width: 0;
  max-width: none;
}
</style>
