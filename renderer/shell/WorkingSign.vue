<script setup lang="ts">
import ProgressBar from '../common/ProgressBar.vue';
import { useWaiting } from '../engine/waiting-store';

const waiting = useWaiting();
</script>

<template>
  <section v-if="waiting.working" class="sign floating" aria-label="Working">
    Working…
    <ProgressBar aria-hidden="true" label="Working" :fraction="null" />
  </section>
</template>

<style scoped>
.sign {
  position: fixed;
  z-index: 60;
  right: var(--space-3);
  bottom: var(--space-3);
  display: grid;
  gap: var(--space-half);
  width: 160px;
  padding: var(--space-1) var(--space-2) var(--space-2);
  pointer-events: none;
}
</style>
