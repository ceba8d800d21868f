<script setup lang="ts">
import { type Tally, unlabelledIn } from '@shared/prediction/final-categories';
import { count } from '@shared/words/format';

/** How the rows without a label divide into those that are filled in and those to check. */
defineProps<{ totals: Tally }>();
</script>

<template>
  <div v-if="unlabelledIn(totals) > 0" class="shares small">
    <span v-if="totals.rule > 0" class="filled" :style="{ flexGrow: totals.rule }"
      >{{ count(totals.rule) }} by rule</span
    >
    <span v-if="totals.model > 0" class="filled" :style="{ flexGrow: totals.model }">
      {{ count(totals.model) }} filled in
    </span>
    <span v-if="totals.needsChecking > 0" class="unsure" :style="{ flexGrow: totals.needsChecking }">
      {{ count(totals.needsChecking) }} to check
    </span>
  </div>
</template>

<style scoped>
.shares {
  display: flex;
  gap: 2px;
}

span {
  flex-basis: 0;
  padding: 3px var(--space-1);
  border-radius: 4px;
  font-weight: 500;
  white-space: nowrap;
}

.filled {
  background: var(--good-soft);
  color: var(--good);
}

.unsure {
  background: var(--warning-soft);
  color: var(--warning);
}
</style>
