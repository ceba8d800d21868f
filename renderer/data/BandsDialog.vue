<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import { plural, quoted } from '@shared/words/format';
import IconButton from '../common/IconButton.vue';
import ModalDialog from '../common/ModalDialog.vue';
import TypedNumber from '../common/TypedNumber.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';

interface CutField {
  key: number;
  cut: number | null;
  isValid: boolean;
}

const { column } = defineProps<{ column: string }>();
const emit = defineEmits<{ close: [] }>();
const act = useAct();
/** Null until the engine has suggested some. */
const fields = ref<CutField[] | null>(null);
let nextKey = 0;
const fieldOf = (cut: number | null): CutField => ({ key: nextKey++, cut, isValid: true });
const cuts = computed(() => fields.value?.flatMap(({ cut }) => cut ?? []) ?? null);
const canCut = computed(() => cuts.value?.length && fields.value?.every(({ isValid }) => isValid));
const { answer } = useAnswer('data.previewBands', () => ({ column, cuts: cuts.value }));
watch(answer, () => (fields.value ??= answer.value && answer.value.cuts.map(fieldOf)));

async function apply(): Promise<void> {
  if ((await act('data.cutIntoBands', { column, cuts: cuts.value ?? [] })) !== undefined) emit('close');
}
</script>

<template>
  <ModalDialog :title="`Cut ${quoted(column)} into bands`" :width="520" @close="emit('close')">
    <p class="muted">Each band becomes a category. A number on a cut point belongs to the band above it.</p>
    <div v-if="fields && answer" class="halves">
      <div class="stack">
        <h3>Cut at</h3>
        <div v-for="(field, at) in fields" :key="field.key" class="row">
          <TypedNumber
            v-model="field.cut"
            :number-style="answer.style"
            :aria-label="`Cut point ${at + 1}`"
            @validity="field.isValid = $event"
          />
          <IconButton :label="`Remove cut point ${at + 1}`" :icon="X" @click="fields.splice(at, 1)" />
        </div>
        <button class="button add" @click="fields.push(fieldOf(null))">
          <Plus aria-hidden="true" /> Add a cut point
        </button>
      </div>
      <div class="stack">
        <h3>Bands</h3>
        <p v-for="({ name, rows }, at) in answer.bands" :key="at" class="row">
          {{ name }} <span class="muted end">{{ plural(rows, 'row') }}</span>
        </p>
      </div>
    </div>
    <template #actions>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!canCut" @click="apply">Cut into bands</button>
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
