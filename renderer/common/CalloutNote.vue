<script setup lang="ts">
import { CircleAlert, Info, TriangleAlert } from '@lucide/vue';

/** A sentence that needs noticing. Buttons that answer it go in the `actions` slot. */
const { tone = 'info' } = defineProps<{ tone?: 'info' | 'warning' | 'problem' }>();
const icons = { info: Info, warning: TriangleAlert, problem: CircleAlert };
</script>

<template>
  <div class="callout" :class="tone" :role="tone === 'problem' ? 'alert' : undefined">
    <component :is="icons[tone]" class="sign" aria-hidden="true" />
    <div class="words"><slot /></div>
    <div v-if="$slots.actions" class="row wrap"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.callout {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-half) var(--space-1);
  align-items: center;
  padding: 6px 12px;
  border-radius: var(--radius);
  background: var(--accent-soft);
  --sign: var(--accent);
}

.warning {
  background: var(--warning-soft);
  --sign: var(--warning);
}

.problem {
  background: var(--danger-soft);
  --sign: var(--danger);
}

.sign {
  color: var(--sign);
}

.words {
  flex: 1 1 200px;
  padding-block: 2px;
  overflow-wrap: anywhere;
}
</style>
