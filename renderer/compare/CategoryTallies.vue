<script setup lang="ts">
import { computed } from 'vue';
import type { FitLine } from '@shared/compare/fit-list';
import type { MatrixCell } from '@shared/compare/listed-rows';
import type { Result } from '@shared/compare/result';
import type { SeveralResult } from '@shared/compare/several';
import { count, percent } from '@shared/words/format';
import CategoryName from '../common/CategoryName.vue';
import HintTip from '../common/HintTip.vue';
import ScrollRegion from '../common/ScrollRegion.vue';

/** Each category as a yes or no of its own. A figure is a button that lists its rows. */
const { result, several } = defineProps<{
  result: Result;
  several: SeveralResult;
  line: FitLine;
  cell: MatrixCell | null;
}>();
const emit = defineEmits<{ pick: [cell: MatrixCell] }>();

const tallies = [
  { key: 'found', title: 'Found', hint: 'Rows that have the category, and were given it.' },
  { key: 'missed', title: 'Missed', hint: 'Rows that have the category, and were not given it.' },
  {
    key: 'falseAlarms',
    title: 'False alarms',
    hint: 'Rows that were given the category, and do not have it.',
  },
] as const;

const lines = computed(() =>
  several.categories
    .flatMap((tally, category) => (tally.f1 === null ? [] : { ...tally, f1: tally.f1, category }))
    .sort((a, b) => b.found + b.missed - a.found - a.missed),
);
</script>

<template>
  <section class="stack" aria-label="By category">
    <ScrollRegion label="Found, missed and false alarms" class="tallies">
      <table class="table">
        <thead>
          <tr>
            <th>Category</th>
            <th v-for="{ key, title, hint } in tallies" :key="key" class="number">
              {{ title }} <HintTip :about="title" :text="hint" />
            </th>
            <th colspan="2">
              F1
              <HintTip
                about="F1"
                text="One figure for both kinds of mistake. It is 100% only with none missed and no false alarm."
              />
            </th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="own in lines" :key="own.category">
            <th class="name" scope="row"><CategoryName :name="result.classes[own.category]" /></th>
            <td v-for="{ key, title } in tallies" :key="key" class="number">
              <button
                v-if="own[key] > 0"
                class="figure"
                :aria-label="`${title} of ${result.classes[own.category]}: ${count(own[key])}`"
                :aria-pressed="cell?.actual === own.category && cell.tally === key"
                @click="
                  emit('pick', {
                    method: result.method,
                    actual: own.category,
                    predicted: own.category,
                    tally: key,
                  })
                "
              >
                {{ count(own[key]) }}
              </button>
              <span v-else class="figure muted">0</span>
            </td>
            <td class="number f1">{{ percent(own.f1) }}</td>
            <td class="bar"><span :style="{ width: `${100 * own.f1}%` }" /></td>
          </tr>
        </tbody>
      </table>
    </ScrollRegion>
    <div class="row">
      <p class="muted small">{{ result.account[0] }}</p>
      <span v-if="line.inUse" class="badge">Fit {{ result.number }} in use</span>
    </div>
  </section>
</template>

<style scoped>
.tallies {
  max-width: 860px;
  max-height: 340px;
}

.name {
  max-width: 280px;
}

.figure {
  padding: 0 6px;
  border: 0;
  border-radius: 4px;
  background: none;
  font: inherit;
}

button.figure {
  color: var(--accent);
  cursor: pointer;
}

button.figure:hover,
button.figure[aria-pressed='true'] {
  background: var(--accent-soft);
}

.f1 {
  width: 1%;
}

.bar {
  width: 20%;
}

.bar span {
  display: block;
  height: 8px;
  border-radius: 4px;
  background: var(--accent);
}
</style>
