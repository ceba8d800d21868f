<script setup lang="ts">
import { ChevronDown } from '@lucide/vue';
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui';

/** A button that opens a small panel. The `trigger` slot replaces the button. */
const { width = 320, align = 'start' } = defineProps<{
  label: string;
  width?: number;
  align?: 'start' | 'end';
}>();
const open = defineModel<boolean>('open', { default: false });
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger as-child>
      <slot name="trigger">
        <button class="button">
          <span class="clip">{{ label }}</span> <ChevronDown aria-hidden="true" />
        </button>
      </slot>
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent as-child :align="align" :side-offset="4" :collision-padding="8" sticky="always">
        <div
          class="panel floating stack loose"
          :style="{ width: `${width}px` }"
          @keydown="$event.key === 'Escape' || $event.stopPropagation()"
        >
          <slot :close="() => (open = false)" />
        </div>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>

<style scoped>
.panel {
  max-width: calc(100vw - 16px);
  max-height: var(--reka-popover-content-available-height);
  padding: var(--space-2);
  overflow: auto;
  outline: none;
}

.panel > :deep(*) {
  flex-shrink: 0;
}
</style>
