<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import type { Answer } from '@shared/project/questions';
import ModalDialog from '../common/ModalDialog.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';

/** Asks what the file leaves open. The person may look at Data first, but no other step works on a guess. */
const act = useAct();
const navigation = useNavigation();
const project = useProject();
const isOnData = computed(() => navigation.step === 'data');
const { answer: question, refresh } = useAnswer('project.question', () => ({}), {
  dependsOn: () => (isOnData.value ? project.open?.revision : navigation.step),
});
const isLooking = ref(false);
const isBusy = ref(false);
watch(isOnData, (onData) => onData || (isLooking.value = false));

function look(): void {
  navigation.go('data');
  isLooking.value = true;
}

async function choose(answer: Answer, columns: string[]): Promise<void> {
  isBusy.value = true;
  if ('options' in answer) await act('data.reread', { options: answer.options });
  else await act('project.answer', { columns, rule: answer.rule });
  await refresh();
  isBusy.value = false;
}
</script>

<template>
  <ModalDialog
    v-if="question && !isLooking"
    :key="question.text"
    title="This file can be read in more than one way"
    :width="520"
    @close="look"
  >
    <p>{{ question.text }}</p>
    <div class="row wrap">
      <button
        v-for="answer in question.answers"
        :key="answer.label"
        class="button primary"
        :disabled="isBusy"
        @click="choose(answer, question.columns)"
      >
        {{ answer.label }}
      </button>
    </div>
    <template #actions>
      <button class="button" autofocus @click="look">Look at the sheet first</button>
    </template>
  </ModalDialog>
</template>
