<script setup lang="ts">
import { listed } from '@shared/words/format';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import AlphaLine from './AlphaLine.vue';

/** How a computed column is made, in its panel. */
const { column } = defineProps<{ column: string }>();
const emit = defineEmits<{ edit: [] }>();
const act = useAct();
const { answer } = useAnswer('computed.about', () => ({ column }));
</script>

<template>
  <div v-if="answer" class="stack">
    <p class="formula muted small" :title="answer.formula">= {{ answer.formula }}</p>
    <AlphaLine v-if="answer.reliability" :reliability="answer.reliability" />
    <div class="row wrap">
      <button class="button" @click="emit('edit')">Change or rename…</button>
      <button class="button" @click="act('computed.delete', { column })">
        Delete{{ answer.fits.length > 0 ? `, with fit ${listed(answer.fits.map(String), 3)}` : '' }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.formula {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 3;
}
</style>
