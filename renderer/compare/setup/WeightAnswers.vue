<script setup lang="ts">
import { useAct } from '../../engine/use-act';

/** The two answers to whether whole-number weights are counts. */
const act = useAct();
const answer = (countWeights: boolean) =>
  act('compare.changeSettings', { countWeights, surveyWeights: !countWeights });
</script>

<template>
  <button class="button" title="Each row sums up so many cases that were all recorded" @click="answer(true)">
    Counts of rows
  </button>
  <button class="button" title="Each row is one case, which represents so many others" @click="answer(false)">
    Survey weights
  </button>
</template>
