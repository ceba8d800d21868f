<script setup lang="ts">
import { computed, reactive } from 'vue';
import type { ColumnMatch } from '@shared/matching/columns';
import { quoted } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';

/** Asks which of a file's columns each of some of the project's is. */
const { matches, optional, samples } = defineProps<{
  matches: ColumnMatch[];
  /** A column that the file need not have, so that it needs no answer. */
  optional?: string;
  /** The file's columns that may be chosen, each with a few of its cells. */
  samples: [column: string, cells: string[]][];
  /** The words on the button. */
  action: string;
}>();
const emit = defineEmits<{ answer: [answers: [column: string, inFile: string | null][]] }>();

/** Undefined until it has been answered. */
const answers = reactive(
  matches.map(({ column, inFile, how }) => (how === 'open' && column !== optional ? undefined : inFile)),
);
const cells = computed(() => new Map(samples));
const isComplete = computed(() => !answers.includes(undefined));

const submit = () =>
  emit(
    'answer',
    matches.map(({ column }, at) => [column, answers[at] ?? null]),
  );
</script>

<template>
  <form class="stack loose" @submit.prevent="submit">
    <template v-for="{ column, doubt } in matches" :key="column">
      <CalloutNote v-if="doubt" tone="warning">
        {{ doubt }} If you choose it below, its numbers count as they are.
      </CalloutNote>
    </template>
    <div class="questions">
      <label v-for="({ column }, at) in matches" :key="column">
        <span class="clip" :title="column">{{ quoted(column) }} is</span>
        <select v-model="answers[at]" :aria-label="`${quoted(column)} is`">
          <option :value="undefined" disabled>Choose…</option>
          <option
            v-for="[name] in samples"
            :key="name"
            :value="name"
            :disabled="answers[at] !== name && answers.includes(name)"
          >
            {{ name }}
          </option>
          <option :value="null">not in this file</option>
        </select>
        <span class="muted clip">
          <template v-if="answers[at]">{{ cells.get(answers[at])?.join(' · ') }}</template>
          <template v-else-if="column === optional">Only if the file has labels</template>
          <template v-else-if="answers[at] === null">It counts as blank</template>
        </span>
      </label>
    </div>
    <div class="row">
      <button class="button primary" :disabled="!isComplete">{{ action }}</button>
      <slot />
    </div>
  </form>
</template>

<style scoped>
.questions {
  display: grid;
  grid-template-columns: fit-content(240px) 200px minmax(0, 1fr);
  gap: var(--space-1) var(--space-2);
  align-items: center;
}

label {
  display: contents;
}
</style>
