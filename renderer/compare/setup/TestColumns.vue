<script setup lang="ts">
import { computed, ref } from 'vue';
import { quoted } from '@shared/words/format';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import ColumnQuestions from '../../predict/ColumnQuestions.vue';

/** Asks about the test file's columns, as Predict does about a scored file's. */
const act = useAct();
const { answer: file } = useAnswer('compare.testColumns', () => ({}));
const isChanging = ref(false);
const isOpen = computed(() => file.value?.matches.some(({ how }) => how === 'open'));

async function answer(answers: [string, string | null][]): Promise<void> {
  await act('compare.answerTestColumns', { answers });
  isChanging.value = false;
}
</script>

<template>
  <section v-if="file && (isOpen || isChanging)" class="card stack loose" aria-label="The test file">
    <div>
      <h2 class="lead">Which columns of {{ quoted(file.fileName) }} are these?</h2>
      <p class="muted">
        The test file has no sure match for them. Your answers are remembered for later files.
      </p>
    </div>
    <ColumnQuestions
      :key="JSON.stringify(file.matches)"
      :matches="file.matches"
      :samples="file.samples"
      action="Use these columns"
      @answer="answer"
    >
      <button v-if="!isOpen" type="button" class="button" @click="isChanging = false">Cancel</button>
    </ColumnQuestions>
  </section>
  <p v-else-if="file" class="muted small">
    The columns of {{ quoted(file.fileName) }} are matched as you said.
    <button class="link" @click="isChanging = true">Match columns</button>
  </p>
</template>
