<script setup lang="ts">
import { computed } from 'vue';
import type { Result } from '@shared/compare/result';
import CalloutNote from '../common/CalloutNote.vue';
import RandomCheckButton from '../label/RandomCheckButton.vue';

const { result } = defineProps<{ result: Result }>();

/** These change how far the verdict can be trusted. All notes stand under "About this fit". */
const WARNINGS = [
  'not-converged',
  'predicts-alone',
  'used-against-advice',
  'exported-target',
  'no-fair-set',
  'not-tested',
];
const MOST_WARNINGS = 3;

const warnings = computed(() => result.notes.filter(({ code }) => WARNINGS.includes(code)));
const idle = computed(() => result.notes.find(({ code }) => code === 'idle-columns'));
const unbeaten = computed(() => result.comparison?.guessing.beaten === false);
</script>

<template>
  <section class="verdict" aria-label="Verdict" aria-live="polite">
    <template v-if="result.sentences">
      <h2 class="lead">{{ result.sentences.verdict }}</h2>
      <p>
        <span :class="{ unbeaten }">{{ result.sentences.guessing }}</span>
        {{ result.sentences.probabilities }}
      </p>
      <p v-if="result.sentences.baselines">
        {{ result.terms }} {{ result.sentences.baselines }} {{ idle?.message }}
      </p>
      <p v-if="result.sentences.help" class="muted">{{ result.sentences.help }}</p>
    </template>
    <h2 v-else class="lead">{{ result.account[0] }}</h2>
  </section>
  <CalloutNote v-if="warnings.length > 0" tone="warning">
    <p v-for="({ message }, index) in warnings.slice(0, MOST_WARNINGS)" :key="index">{{ message }}</p>
    <p v-if="warnings.length > MOST_WARNINGS">The others stand under “About this fit”.</p>
    <template v-if="warnings.some(({ code }) => code === 'no-fair-set')" #actions>
      <RandomCheckButton class="button" />
    </template>
  </CalloutNote>
</template>

<style scoped>
.verdict {
  display: grid;
  gap: 2px;
}

.unbeaten {
  color: var(--warning);
  font-weight: 600;
}
</style>
