<script setup lang="ts">
import { ChartColumnStacked, X } from '@lucide/vue';
import { computed } from 'vue';
import type { Rows } from '@shared/prediction/rows';
import type { CountsChoice } from '@shared/project/schemas/predicting';
import CalloutNote from '../../common/CalloutNote.vue';
import IconButton from '../../common/IconButton.vue';
import TaskProgress from '../../common/TaskProgress.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import CountsChoices from './CountsChoices.vue';
import CountsResult from './CountsResult.vue';

/** One button until it is pressed, and nothing where the rows have no column to be counted by. */
const { of } = defineProps<{ of: Rows }>();
const act = useAct();
const { answer: offer } = useAnswer('predict.countsOffer', () => ({ of }));
const {
  answer: counts,
  problem,
  pending,
  refresh,
} = useAnswer('predict.counts', () => (offer.value?.choice ? { of } : null));

const suggested = computed(() => {
  const { columns = [] } = offer.value ?? {};
  return ['date', 'category', 'number']
    .flatMap((wanted) => columns.filter(({ kind }) => kind === wanted))
    .at(0);
});
const choose = (choice: CountsChoice | null) => act('predict.chooseCounts', { choice });
</script>

<template>
  <section v-if="offer?.choice && suggested" class="stack" aria-label="Counts" :aria-busy="pending">
    <div class="row wrap">
      <h2>Breakdown</h2>
      <CountsChoices
        :offer="offer"
        :choice="offer.choice"
        :counts="counts"
        @change="choose({ ...offer.choice, ...$event })"
      />
      <IconButton class="end" label="Close the breakdown" :icon="X" @click="choose(null)" />
    </div>
    <TaskProgress lane="counts" />
    <CalloutNote v-if="problem">
      {{ problem.code === 'cancelled' ? 'Counting was stopped.' : problem.message }}
      <template v-if="problem.code === 'cancelled'" #actions>
        <button class="button" @click="refresh">Count again</button>
      </template>
    </CalloutNote>
    <CountsResult v-else-if="counts" :counts="counts" />
  </section>
  <div v-else-if="suggested">
    <button
      class="button"
      @click="choose({ by: suggested.name, period: null, cuts: null, measure: 'count', amount: null })"
    >
      <ChartColumnStacked aria-hidden="true" />
      {{ suggested.kind === 'date' ? 'Break down by date' : 'Break down by a column' }}
    </button>
  </div>
</template>
