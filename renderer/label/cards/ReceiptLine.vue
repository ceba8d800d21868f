<script setup lang="ts">
import { Check, CircleAlert, Ellipsis } from '@lucide/vue';
import { count } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import type { Receipt } from './use-answers';

defineProps<{ receipt: Receipt | null }>();
const signs = {
  sent: { icon: Ellipsis, words: 'Recording' },
  confirmed: { icon: Check, words: 'Recorded' },
  failed: { icon: CircleAlert, words: 'Not recorded' },
};
const markWords = { skipped: 'skipped', unsure: 'flagged as unsure', kept: 'keeps its label' };
</script>

<template>
  <div class="receipt row small muted" role="status" aria-label="Last answer">
    <template v-if="receipt">
      <component :is="signs[receipt.state].icon" :class="receipt.state" aria-hidden="true" />
      <span :class="receipt.state === 'failed' ? 'failed' : 'unseen'"
        >{{ signs[receipt.state].words }}:
      </span>
      <span>Row {{ receipt.number }}</span>
      <span v-if="typeof receipt.outcome === 'string'">{{ markWords[receipt.outcome] }}</span>
      <template v-else>
        <span v-if="receipt.outcome.identical > 0">and {{ count(receipt.outcome.identical) }} more</span>
        <CategoryName :name="receipt.outcome.category" />
      </template>
    </template>
  </div>
</template>

<style scoped>
.receipt {
  gap: var(--space-1);
  white-space: nowrap;
}

.confirmed {
  color: var(--good);
}

.failed {
  color: var(--danger);
}
</style>
