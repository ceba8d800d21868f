<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { plural, quoted } from '@shared/words/format';
import IconButton from '../common/IconButton.vue';
import ModalDialog from '../common/ModalDialog.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';

const { column } = defineProps<{ column: string }>();
const emit = defineEmits<{ close: [] }>();
const act = useAct();
/** Null until the engine has suggested some. An emptied field holds ''. */
const typed = ref<(number | '')[] | null>(null);
const cuts = computed(() => typed.value?.filter((cut) => cut !== '') ?? null);
const { answer } = useAnswer('data.previewBands', () => ({ column, cuts: cuts.value }));
watch(answer, () => (typed.value ??= answer.value && [...answer.value.cuts]));

async function apply(): Promise<void> {
  const rule = { kind: 'number' as const, bands: answer.value?.cuts };
  if ((await act('data.changeRule', { column, rule, reset: ['order', 'renames'] })) !== undefined)
    emit('close');
}
</script>

<template>
  <ModalDialog :title="`Cut ${quoted(column)} into bands`" :width="520" @close="emit('close')">
    <p class="muted">Each band becomes a category. A number on a cut point belongs to the band above it.</p>
    <div v-if="typed && answer" class="halves">
      <div class="stack">
        <h3>Cut at</h3>
        <div v-for="(_, at) in typed" :key="at" class="row">
          <input v-model.number="typed[at]" type="number" step="any" :aria-label="`Cut point ${at + 1}`" />
          <IconButton :label="`Remove cut point ${at + 1}`" :icon="X" @click="typed.splice(at, 1)" />
        </div>
        <button class="button add" @click="typed.push('')">
          <Plus aria-hidden="true" /> Add a cut point
        </button>
      </div>
      <div class="stack">
        <h3>Bands</h3>
        <p v-for="{ name, rows } in answer.bands" :key="name" class="row">
          {{ name }} <span class="muted end">{{ plural(rows, 'row') }}</span>
        </p>
      </div>
    </div>
    <template #actions>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!answer?.cuts.length" @click="apply">Cut into bands</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: 180px 1fr;
  gap: var(--space-3);
}

.add {
  align-self: start;
}
</style>
