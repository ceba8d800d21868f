<script setup lang="ts">
import { computed, ref } from 'vue';
import { type Tally, type Totals, unlabelledIn } from '@shared/prediction/final-categories';
import { OVERLAP_EXPLAINED, rangeText, TOTALS_EXPLAINED } from '@shared/prediction/totals/words';
import { sum } from '@shared/sum';
import { count } from '@shared/words/format';
import CategoryName from '../common/CategoryName.vue';
import HintTip from '../common/HintTip.vue';
import { useProject } from '../stores/project';

/** The totals per category. Choosing one narrows the list of rows to it. */
const { totals } = defineProps<{ totals: Totals; counting: string }>();
const chosen = defineModel<string | null>({ required: true });
const project = useProject();

const isEstimated = computed(() => unlabelledIn(totals) > 0);
const whole = computed(() => sum(totals.categories.map(({ estimate }) => estimate)));
const tallies: [title: string, key: keyof Tally][] = [
  ['Labelled', 'person'],
  ['By rule', 'rule'],
  ['Filled in', 'model'],
  ['To check', 'needsChecking'],
];
const figures = computed(() => tallies.filter(([, key]) => isEstimated.value && totals[key] > 0));
const hint = computed(() =>
  [
    isEstimated.value ? TOTALS_EXPLAINED : 'Rows by their label.',
    totals.overlap ? OVERLAP_EXPLAINED : '',
    totals.needsChecking > 0 ? 'A row to check stands beside the category that the model leans to.' : '',
  ].join(' '),
);
const FITTING_ROWS = 4;
const showsAll = ref(false);
const most = computed(() => Math.max(1, ...totals.categories.map(({ estimate }) => estimate)));
</script>

<template>
  <section class="card stack" aria-label="Totals">
    <div class="row">
      <h2>Totals</h2>
      <HintTip about="the totals" :text="hint" />
      <button
        v-if="totals.categories.length > FITTING_ROWS"
        class="link small end"
        @click="showsAll = !showsAll"
      >
        {{ showsAll ? 'Show fewer' : `Show all ${count(totals.categories.length)}` }}
      </button>
    </div>
    <div :class="{ scroller: !showsAll && totals.categories.length > FITTING_ROWS }">
      <table class="table">
        <thead>
          <tr>
            <th class="name">Category</th>
            <th class="number">{{ isEstimated ? 'Estimate' : 'Total' }}</th>
            <th v-if="isEstimated" class="number">Range</th>
            <th v-for="[title] in figures" :key="title" class="number">{{ title }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="line in totals.categories" :key="line.name" :class="{ chosen: chosen === line.name }">
            <th scope="row" class="name">
              <button
                :aria-pressed="chosen === line.name"
                @click="chosen = chosen === line.name ? null : line.name"
              >
                <CategoryName :name="line.name" />
                <span
                  class="bar"
                  :style="{
                    width: `${(100 * line.estimate) / most}%`,
                    background: project.colourOf(line.name),
                  }"
                />
              </button>
            </th>
            <td class="number">{{ count(line.estimate) }}</td>
            <td v-if="isEstimated" class="number muted">{{ rangeText(line) }}</td>
            <td v-for="[title, key] in figures" :key="title" class="number muted">{{ count(line[key]) }}</td>
          </tr>
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">All</th>
            <td class="number">{{ totals.overlap ? '' : count(whole) }}</td>
            <td v-if="isEstimated" />
            <td v-for="[title, key] in figures" :key="title" class="number">{{ count(totals[key]) }}</td>
          </tr>
        </tfoot>
      </table>
    </div>
    <p v-if="counting" class="muted small">{{ counting }}</p>
  </section>
</template>

<style scoped>
/* As tall as the card beside it leaves room for. */
.scroller {
  flex: 1 0 208px;
  min-height: 0;
  overflow: auto;
}

.scroller :is(thead, tfoot) {
  position: sticky;
  background: var(--surface);
  inset-block: -1px;
}

tfoot {
  box-shadow: 0 -1px var(--line);
  font-weight: 600;
}

thead th,
td {
  white-space: nowrap;
}

.name {
  width: 100%;
  max-width: 0;
}

.name button {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  text-align: start;
}

tbody tr:hover,
.chosen {
  background: var(--accent-soft);
}

.bar {
  height: 3px;
  border-radius: 2px;
}
</style>
