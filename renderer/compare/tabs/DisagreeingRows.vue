<script setup lang="ts">
import type { FitLine } from '@shared/compare/fit-list';
import type { Result } from '@shared/compare/result';
import { lowerCaseName, methodNames } from '@shared/evaluation/methods';
import { count, listed, plural } from '@shared/words/format';
import HeldOutRows from './HeldOutRows.vue';

const { result } = defineProps<{ result: Result; line: FitLine; allRows: boolean }>();

function whoIsRight(right: number[], missed: number): string {
  const each = result.methods.map(({ method }, place) =>
    place === 0
      ? `${methodNames[method]} is right on ${count(right[place])} of them`
      : `${lowerCaseName(method)} on ${count(right[place])}`,
  );
  return `${listed([...each, `${each.length === 2 ? 'neither' : 'none'} on ${count(missed)}`])}.`;
}
</script>

<template>
  <HeldOutRows
    v-slot="{ weight, right, missed }"
    :key="String(allRows)"
    :result="result"
    :line="line"
    :all-rows="allRows"
    :cell="null"
  >
    <p>They disagree on {{ plural(Math.round(weight), 'row') }}. {{ whoIsRight(right, missed) }}</p>
  </HeldOutRows>
</template>
