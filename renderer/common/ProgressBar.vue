<script setup lang="ts">
/** A null fraction is work of unknown length. */
defineProps<{ label: string; fraction: number | null }>();
</script>

<template>
  <div
    class="track"
    role="progressbar"
    :aria-label="label"
    :aria-valuenow="fraction === null ? undefined : Math.round(fraction * 100)"
  >
    <div
      class="bar"
      :class="{ unknown: fraction === null }"
      :style="{ width: `${(fraction ?? 0.3) * 100}%` }"
    />
  </div>
</template>

<style scoped>
.track {
  height: 4px;
  overflow: hidden;
  border-radius: 2px;
  background: var(--line);
}

.bar {
  height: 100%;
  border-radius: 2px;
  background: var(--accent);
}

.unknown {
  animation: sweep 1.2s ease-in-out infinite alternate;
}

@keyframes sweep {
  to {
    transform: translateX(233%);
  }
}
</style>
