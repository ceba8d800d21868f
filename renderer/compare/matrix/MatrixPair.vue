<script setup lang="ts">
import { computed, reactive } from 'vue';
import type { FitLine } from '@shared/compare/fit-list';
import type { MatrixCell } from '@shared/compare/listed-rows';
import type { MethodResult, Result } from '@shared/compare/result';
import SegmentedChoice from '../../common/SegmentedChoice.vue';
import { useAct } from '../../engine/use-act';
import { defaultLook, MANY_CATEGORIES, MIXED_UP_CATEGORIES } from './look';
import MatrixCard from './MatrixCard.vue';
import ThresholdCard from './ThresholdCard.vue';

/** A canvas for more categories than this would pass what a browser can draw. */
const MOST_DRAWN = 250;

const { result, methods } = defineProps<{
  result: Result;
  methods: MethodResult[];
  line: FitLine;
  cell: MatrixCell | null;
}>();
const emit = defineEmits<{ pick: [cell: MatrixCell] }>();
const allRows = defineModel<boolean>('allRows', { required: true });
const act = useAct();

const classCount = result.classes.length;
const look = reactive(defaultLook(classCount));
const rows = computed({
  get: () => (allRows.value ? 'all' : 'fair'),
  set: (which) => (allRows.value = which === 'all'),
});
const choices = {
  values: [
    { value: 'counts', label: 'Counts' },
    { value: 'shares', label: 'Shares' },
  ],
  categories: [
    { value: 'mixed-up', label: 'Most mixed up' },
    { value: 'all', label: `All ${classCount}` },
  ],
  rows: [
    { value: 'fair', label: 'Fair set' },
    { value: 'all', label: 'All labelled' },
  ],
} as const;
</script>

<template>
  <section class="stack" aria-label="Confusion matrices">
    <div v-if="classCount > MIXED_UP_CATEGORIES" class="row">
      <p class="muted small">
        {{
          look.categories === 'all'
            ? 'Point at a cell to read it.'
            : `Only the most mixed up of the ${classCount} categories are drawn.`
        }}
      </p>
      <SegmentedChoice
        v-if="classCount <= MOST_DRAWN"
        v-model="look.categories"
        class="end"
        label="Categories in the matrices"
        :choices="choices.categories"
      />
    </div>
    <div
      :class="classCount > MANY_CATEGORIES && look.categories === 'all' ? 'stack loose' : 'side-by-side even'"
    >
      <MatrixCard
        v-for="shown in methods"
        :key="shown.method"
        :result="shown"
        :classes="result.classes"
        :look="look"
        :basis="methods[0].confusion"
        :cell="cell"
        @pick="emit('pick', $event)"
      >
        <span v-if="line.inUse && shown.method === result.method" class="badge"
          >Fit {{ result.number }} in use</span
        >
        <button
          v-else-if="methods.length > 1"
          class="link small use"
          @click="act('compare.use', { fit: result.number, method: shown.method })"
        >
          Use this
        </button>
      </MatrixCard>
      <ThresholdCard
        v-if="result.threshold"
        :result="result"
        :threshold="result.threshold"
        :confusion="methods[0].confusion"
        :all-rows="allRows"
      />
    </div>
    <div class="row">
      <p class="muted small">
        {{
          allRows && result.comparison?.fair
            ? 'These rows were not picked at random, so their accuracy does not hold for the rest of the sheet.'
            : result.account[0]
        }}
      </p>
      <span class="end" />
      <SegmentedChoice
        v-if="result.comparison?.fair"
        v-model="rows"
        label="Rows in the matrices"
        :choices="choices.rows"
      />
      <SegmentedChoice v-model="look.values" label="Figures in the matrices" :choices="choices.values" />
    </div>
  </section>
</template>

<style scoped>
.even {
  align-items: stretch;
}

.use {
  flex: none;
}
</style>
