<script setup lang="ts">
import { computed } from 'vue';

const SHORT = 24;
/** The last words that fit in 14 letters, or else the last 6 letters. */
const endings = [/(?<=[\s_\-/.]).{2,14}$/u, /\P{M}.{5}$/u];

/** A name on one line. Long names often share their start, so the middle gives way. */
const { name } = defineProps<{ name: string }>();
const cut = computed(() =>
  name.length > SHORT ? (endings.map((ending) => name.search(ending)).find((at) => at > 0) ?? -1) : -1,
);
</script>

<template>
  <span v-if="cut < 0" class="clip" :title="name">{{ name }}</span>
  <span v-else class="parts" :title="name" dir="auto">
    <span class="clip">{{ name.slice(0, cut).replace(/\s+/g, ' ') }}</span>
    <span class="clip last">{{ name.slice(cut) }}</span>
  </span>
</template>

<style scoped>
.parts {
  display: flex;
  min-width: 0;
}

.parts > * {
  white-space: pre;
}

.last {
  flex: none;
  max-width: 60%;
}
</style>
