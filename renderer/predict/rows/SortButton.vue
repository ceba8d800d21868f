<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import type { RowOrder } from '@shared/prediction/views/predicted-rows';
import { useRowOrder } from './row-order';

/** A heading that sorts the list by its column. */
const { name = '' } = defineProps<{ by: RowOrder['by']; name?: string }>();
const sorting = useRowOrder();
</script>

<template>
  <button type="button" :class="{ chosen: sorting.isBy(by, name) }" @click="sorting.sortBy(by, name)">
    <span class="clip"><slot /></span>
    <component
      :is="sorting.order.descending ? ArrowDown : ArrowUp"
      v-if="sorting.isBy(by, name)"
      aria-hidden="true"
    />
  </button>
</template>

<style scoped>
button {
  display: inline-flex;
  gap: 2px;
  align-items: center;
  max-width: 100%;
  min-height: 24px;
  margin-block: -4px;
  cursor: pointer;
}

button:hover,
.chosen {
  color: var(--text);
}

button svg.lucide {
  flex: none;
  width: 12px;
  height: 12px;
}
</style>
