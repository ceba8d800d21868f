<script setup lang="ts">
import { quoted } from '@shared/words/format';
import { useAnswer } from '../engine/use-answer';
import { useIncoming } from './incoming-store';

/** For outcomes whose rows are in another file, as they are where that file was only scored. */
const incoming = useIncoming();
const { answer: hasFile } = useAnswer('predict.hasFile', () => ({}));
const { answer: scored } = useAnswer('predict.file', () => (hasFile.value ? {} : null));
</script>

<template>
  Scoring a file does not add its rows.
  <span class="row wrap">
    <button v-if="scored" class="button" @click="incoming.addRowsFirst(incoming.addScored)">
      First add the rows of {{ quoted(scored.name) }}…
    </button>
    <button class="button" @click="incoming.addRowsFirst(() => incoming.choose('rows'))">
      {{ scored ? 'They are in another file…' : 'First add the file that has these rows…' }}
    </button>
  </span>
</template>

<style scoped>
.row {
  margin-top: var(--space-1);
}
</style>
