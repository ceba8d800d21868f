<script setup lang="ts">
import { ref } from 'vue';
import type { ThemeSummary } from '@shared/labelling/themes/board';

const FIRST = 3;

/** A theme's most typical rows. */
defineProps<{ theme: ThemeSummary }>();
const isOpen = ref(false);
</script>

<template>
  <ul class="plain-list examples" :class="{ all: isOpen }" :aria-label="`Typical rows of ${theme.name}`">
    <li
      v-for="({ row, cells }, at) in isOpen ? theme.examples : theme.examples.slice(0, FIRST)"
      :key="row"
      class="row"
    >
      <span :class="{ clip: !isOpen }" dir="auto" :title="isOpen ? undefined : cells[0]">{{ cells[0] }}</span>
      <button
        v-if="at === FIRST - 1 && theme.examples.length > FIRST"
        class="link small end"
        :aria-expanded="isOpen"
        :aria-label="`${isOpen ? 'Fewer' : 'More'} rows of ${theme.name}`"
        @click="isOpen = !isOpen"
      >
        {{ isOpen ? 'Fewer' : 'More' }}
      </button>
    </li>
  </ul>
</template>

<style scoped>
.examples {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 2px;
  color: var(--text-muted);
}

.all {
  gap: 6px;
}

button {
  flex: none;
}
</style>
