<script setup lang="ts">
import { computed } from 'vue';
import { commonestMixUps } from '@shared/evaluation/confusion';
import { methodNames } from '@shared/evaluation/methods';
import { mixUpWords } from '@shared/evaluation/sentences';
import type { FitLine } from '@shared/compare/fit-list';
import type { MatrixCell } from '@shared/compare/listed-rows';
import type { MethodResult, Result } from '@shared/compare/result';
import HeldOutRows from './HeldOutRows.vue';

const MOST_MIX_UPS = 4;

/** The commonest mix-ups in words, and the rows of one cell: the one picked, or else the fullest wrong one. */
const { result, methods } = defineProps<{
  result: Result;
  methods: MethodResult[];
  line: FitLine;
  allRows: boolean;
}>();
const picked = defineModel<MatrixCell | null>({ required: true });

const shown = computed(
  () => methods.find(({ method }) => method === (picked.value?.method ?? result.method)) ?? methods[0],
);
const mixUps = computed(() => commonestMixUps(shown.value.confusion, MOST_MIX_UPS));
const cell = computed((): MatrixCell => {
  const { actual, predicted } = picked.value ?? mixUps.value.at(0) ?? { actual: 0, predicted: 0 };
  return { method: shown.value.method, actual, predicted };
});

const change = (changes: Partial<MatrixCell>) => (picked.value = { ...cell.value, ...changes });
function part<Key extends keyof MatrixCell>(key: Key) {
  return computed({ get: () => cell.value[key], set: (value) => change({ [key]: value }) });
}
const [method, actual, predicted] = [part('method'), part('actual'), part('predicted')];
</script>

<template>
  <ul v-if="mixUps.length > 0" class="plain-list row wrap" aria-label="Commonest mix-ups">
    <li v-for="mixUp in mixUps" :key="`${mixUp.actual} ${mixUp.predicted}`">
      <button
        class="button mix-up"
        :aria-pressed="mixUp.actual === actual && mixUp.predicted === predicted"
        @click="change({ actual: mixUp.actual, predicted: mixUp.predicted })"
      >
        {{ mixUpWords(mixUp, result.classes) }}
      </button>
    </li>
  </ul>
  <p v-else>No held-out row was taken for another category.</p>
  <div class="row wrap">
    <label class="field">
      Rows labelled
      <select v-model="actual">
        <option v-for="(name, index) in result.classes" :key="index" :value="index">{{ name }}</option>
      </select>
    </label>
    <label class="field">
      and predicted as
      <select v-model="predicted">
        <option v-for="(name, index) in result.classes" :key="index" :value="index">{{ name }}</option>
      </select>
    </label>
    <label v-if="methods.length > 1" class="field">
      by
      <select v-model="method" aria-label="Method">
        <option v-for="each in methods" :key="each.method" :value="each.method">
          {{ methodNames[each.method] }}
        </option>
      </select>
    </label>
  </div>
  <HeldOutRows
    :key="JSON.stringify([cell, allRows])"
    :result="result"
    :line="line"
    :all-rows="allRows"
    :cell="cell"
  />
</template>

<style scoped>
li {
  max-width: 100%;
}

.mix-up {
  padding-block: 2px;
  font-weight: 400;
  text-align: start;
  white-space: normal;
}

.mix-up[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-soft);
}
</style>
