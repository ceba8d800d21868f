<script setup lang="ts">
import { computed } from 'vue';
import type { Condition } from '@shared/project/schemas/category-rules';
import { agreementSentence, matchesSentence } from '@shared/rules/words';
import CalloutNote from '../../common/CalloutNote.vue';
import ModalDialog from '../../common/ModalDialog.vue';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import LabelSelect from '../categories/LabelSelect.vue';

/** Below this share of agreeing labels, a model usually does better on the same rows. */
const DOUBTFUL = 0.8;

const { condition } = defineProps<{ condition: Condition }>();
const emit = defineEmits<{ close: []; saved: [] }>();
const category = defineModel<string | null>('category', { required: true });
const act = useAct();
const wanted = computed(() => (category.value === null ? null : { condition, category: category.value }));
const { answer: rule, problem, pending } = useAnswer('rules.preview', () => wanted.value);

async function save(): Promise<void> {
  if (wanted.value && (await act('rules.add', wanted.value)) !== undefined) emit('saved');
}
</script>

<template>
  <ModalDialog title="Save as a rule" :width="500" @close="emit('close')">
    <p class="muted">
      A rule gives its category to rows without a label when you predict, here and in every later file. It
      goes before the model, and never replaces a label.
    </p>
    <label class="stack">
      <span>Matching rows are</span>
      <LabelSelect v-model="category" label="The rule’s category" autofocus />
    </label>
    <CalloutNote v-if="problem" tone="warning">{{ problem.message }}</CalloutNote>
    <div v-else-if="rule" class="stack" role="status">
      <p>
        <strong>Where {{ rule.words }}.</strong> {{ matchesSentence(rule) }}
      </p>
      <CalloutNote :tone="rule.agreeing < DOUBTFUL * rule.labelled ? 'warning' : 'info'">
        {{ agreementSentence(rule) }}
      </CalloutNote>
    </div>
    <template #actions>
      <button class="button" @click="emit('close')">Cancel</button>
      <button class="button primary" :disabled="!rule || pending" @click="save">Save the rule</button>
    </template>
  </ModalDialog>
</template>
