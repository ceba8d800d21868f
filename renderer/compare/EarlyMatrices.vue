<script setup lang="ts">
import { computed } from 'vue';
import type { EarlyResult } from '@shared/compare/early-result';
import MatrixCard from './matrix/MatrixCard.vue';
import { defaultLook } from './matrix/look';

const { early } = defineProps<{ early: EarlyResult }>();
const twoCategories = computed(() => early.classes.length === 2);
const methods = computed(() => (twoCategories.value ? early.methods.slice(0, 1) : early.methods));
</script>

<template>
  <p class="lead" role="status">
    <template v-if="early.foldsDone < early.folds">
      First results, from {{ early.foldsDone }} of {{ early.folds }} parts of the test. The verdict follows
      when all are in.
    </template>
    <template v-else>The test is done. The verdict follows the last checks and the final fit.</template>
  </p>
  <div class="side-by-side">
    <MatrixCard
      v-for="result in methods"
      :key="result.method"
      :result="result"
      :classes="early.classes"
      :look="defaultLook(early.classes.length)"
      :basis="early.methods[0].confusion"
    />
  </div>
</template>
