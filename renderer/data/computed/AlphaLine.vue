<script setup lang="ts">
import { computed } from 'vue';
import type { Reliability } from '@shared/formula/reliability';
import { fixed, plural } from '@shared/words/format';

const { reliability } = defineProps<{ reliability: Reliability }>();

const verdict = computed(() => {
  const shown = Math.round(100 * reliability.alpha);
  return shown >= 80 ? 'well' : shown >= 70 ? 'well enough' : shown >= 60 ? 'only loosely' : 'poorly';
});
</script>

<template>
  <p>
    The items agree {{ verdict }}: <strong>Cronbach’s alpha is {{ fixed(reliability.alpha, 2) }}</strong
    >, on {{ plural(reliability.rows, 'row') }} with every answer.
  </p>
</template>
