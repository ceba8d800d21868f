<script setup lang="ts">
import { ListPlus } from '@lucide/vue';
import { computed, ref } from 'vue';
import type { ScoredFile } from '@shared/messages/predict';
import type { ReadOptions } from '@shared/table/read-options';
import { count, plural, quoted } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import { useAct } from '../engine/use-act';
import { useIncoming } from '../incoming/incoming-store';
import ColumnQuestions from './ColumnQuestions.vue';
import { usePredicting } from './predicting';

/** How the file to score was read, and the questions about its columns. */
const { file } = defineProps<{ file: ScoredFile }>();
const act = useAct();
const predicting = usePredicting();
const incoming = useIncoming();
const isChanging = ref(false);

const unsure = computed(() =>
  [...file.matches, ...(file.samples.length > 0 ? [file.target] : [])].filter(
    ({ how }) => !['same', 'alike', 'unneeded'].includes(how),
  ),
);
const needed = computed(() => file.matches.filter(({ how }) => how !== 'unneeded').length);
const found = computed(() => file.matches.filter(({ inFile }) => inFile !== null).length);
const share = computed(() =>
  found.value === needed.value
    ? 'every column'
    : `${found.value > 0 ? count(found.value) : 'none'} of the ${plural(needed.value, 'column')}`,
);
const isHopeless = computed(() => found.value === 0 && file.samples.length === 0);

const readAgain = (options: ReadOptions) => predicting.read('predict.readAgain', { options });

async function answer(answers: [string, string | null][]): Promise<void> {
  await act('predict.answerColumns', { answers });
  isChanging.value = false;
}
</script>

<template>
  <section class="stack" aria-label="The file">
    <div class="row wrap small">
      <label v-if="file.reading.sheetNames.length > 1" class="field">
        Sheet
        <select
          :value="file.reading.sheet"
          @change="readAgain({ sheet: ($event.target as HTMLSelectElement).value })"
        >
          <option v-for="name in file.reading.sheetNames" :key="name">{{ name }}</option>
        </select>
      </label>
      <span class="muted">{{ quoted(file.name) }} has {{ share }} that the model needs.</span>
      <button v-if="unsure.length > 0 && !file.isOpen && !isChanging" class="link" @click="isChanging = true">
        Match columns
      </button>
      <button
        v-if="!file.isOpen"
        class="button end"
        title="Add them to the project, to label and learn from"
        @click="incoming.addScored"
      >
        <ListPlus aria-hidden="true" /> Add these rows…
      </button>
    </div>
    <CalloutNote v-for="{ message, fixes } in file.notes" :key="message">
      {{ message }}
      <template v-if="fixes" #actions>
        <button v-for="{ label, options } in fixes" :key="label" class="button" @click="readAgain(options)">
          {{ label }}
        </button>
      </template>
    </CalloutNote>
    <CalloutNote v-if="found === 0 && needed > 0" tone="warning">
      At least one of the model’s columns is needed. Is this the right file?
    </CalloutNote>
    <div v-if="(file.isOpen || isChanging) && !isHopeless" class="card stack loose">
      <div>
        <h2 class="lead">Which columns are these?</h2>
        <p class="muted">The file has no sure match for them. Your answers are remembered for later files.</p>
      </div>
      <ColumnQuestions
        :key="JSON.stringify(unsure)"
        :matches="unsure"
        :optional="file.target.column"
        :samples="file.samples"
        action="Score the file"
        @answer="answer"
      >
        <button v-if="!file.isOpen" type="button" class="button" @click="isChanging = false">Cancel</button>
      </ColumnQuestions>
    </div>
  </section>
</template>
