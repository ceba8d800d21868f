<script setup lang="ts">
import type { FitLine } from '@shared/compare/fit-list';
import type { Result } from '@shared/compare/result';
import { count, plural } from '@shared/words/format';
import HeldOutRows from './HeldOutRows.vue';

defineProps<{ result: Result; line: FitLine; allRows: boolean }>();
</script>

<template>
  <HeldOutRows
    v-slot="{ weight, right }"
    :key="String(allRows)"
    :result="result"
    :line="line"
    :all-rows="allRows"
    :cell="null"
  >
    <p>
      They disagree on {{ plural(Math.round(weight), 'row') }}. Multinomial is right on
      {{ count(right[0]) }} of them, one-vs-rest on {{ count(right[1]) }} and neither on
      {{ count(Math.abs(weight - right[0] - right[1])) }}.
    </p>
  </HeldOutRows>
</template>
