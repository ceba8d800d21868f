<script setup lang="ts" generic="Items extends Form<'scale' | 'reverse'>">
import { computed } from 'vue';
import type { Preview } from '@shared/project/computed/preview';
import type { Form } from '@shared/table/computed';
import { listed } from '@shared/words/format';
import TypedNumber from '../../common/TypedNumber.vue';

/** The lowest and highest answer, as the engine found them until a person types others. */
const { preview } = defineProps<{ preview: Preview | null }>();
const form = defineModel<Items>({ required: true });

const found = computed(() => (preview && 'low' in preview.definition ? preview.definition : null));
const isReversing = computed(() => !('reversed' in form.value) || form.value.reversed.length > 0);
const steps = computed(() => found.value?.steps?.map(([name], at) => `${at + 1} = ${name}`));
</script>

<template>
  <p v-if="steps" class="muted small">Scored as {{ listed(steps, 12) }}.</p>
  <div v-if="found && isReversing" class="row">
    <label v-for="end in ['low', 'high'] as const" :key="end" class="field">
      {{ end === 'low' ? 'Answers run from' : 'to' }}
      <TypedNumber
        class="end-value"
        :model-value="form[end] ?? found[end] ?? null"
        :number-style="{ decimalMark: '.' }"
        lazy
        @update:model-value="form = { ...form, [end]: $event ?? undefined }"
      />
    </label>
  </div>
</template>

<style scoped>
.end-value {
  width: 56px;
}
</style>
