<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Result } from '@shared/compare/result';
import { quoted, shortened } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import RandomCheckButton from '../label/RandomCheckButton.vue';
import { useProject } from '../stores/project';
import { useFitting } from './fitting';
import WeightAnswers from './setup/WeightAnswers.vue';

const { result } = defineProps<{ result: Result }>();
const project = useProject();
const act = useAct();
const fitting = useFitting();

/** All notes stand under "About this fit". */
const MOST_WARNINGS = 3;

const { answer: combinations } = useAnswer(
  'explain.combinationsSentence',
  () => (result.terms ? { fit: result.number } : null),
  { interrupt: true },
);
const warnings = computed(() => result.warnings);
const warnsOf = (wanted: string) => result.warnings.some(({ code }) => code === wanted);
const canAddMeaning = computed(
  () => warnsOf('meaning-unread') && project.meaning?.state === 'ready' && !fitting.running,
);
const idle = computed(() => result.notes.find(({ code }) => code === 'idle-columns'));
const showsMore = ref(false);
const finePrint = computed(() => [result.sentences?.probabilities, result.sentences?.help].join(' ').trim());
const isAgeing = computed(() => result.comparison?.newest?.isLower);
const unbeaten = computed(() => result.comparison?.guessing.beaten === false);
const leak = computed(() => result.warnings.find(({ code }) => code === 'predicts-alone')?.column);

async function fitWithout(column: string): Promise<void> {
  if ((await act('compare.tick', { columns: [column], ticked: false })) !== undefined) await fitting.fit();
}
</script>

<template>
  <section class="verdict" aria-label="Verdict" aria-live="polite">
    <template v-if="result.sentences">
      <h2 class="lead" :class="{ unbeaten }">{{ result.sentences.headline }}</h2>
      <p v-if="isAgeing">{{ result.sentences.newest }}</p>
      <p>
        {{ result.sentences.second }} {{ isAgeing ? '' : result.sentences.newest }}
        <button v-if="finePrint" class="link" :aria-expanded="showsMore" @click="showsMore = !showsMore">
          {{ showsMore ? 'Less' : 'More' }}
        </button>
      </p>
      <p v-if="showsMore" class="muted">{{ finePrint }}</p>
      <template v-if="result.sentences.baselines">
        <p>{{ result.terms }} {{ result.sentences.baselines }} {{ combinations }}</p>
        <p v-if="idle" class="muted small">{{ idle.message }}</p>
      </template>
    </template>
    <h2 v-else class="lead">{{ result.account[0] }}</h2>
  </section>
  <CalloutNote v-if="warnings.length > 0" tone="warning">
    <p v-for="({ message }, index) in warnings.slice(0, MOST_WARNINGS)" :key="index">{{ message }}</p>
    <p v-if="warnings.length > MOST_WARNINGS">The others stand under “About this fit”.</p>
    <template v-if="warnsOf('no-fair-set') || warnsOf('unclear-weights') || canAddMeaning || leak" #actions>
      <button v-if="leak" class="button" :disabled="fitting.running" @click="fitWithout(leak)">
        Fit without {{ quoted(shortened(leak, 24)) }}
      </button>
      <button v-if="canAddMeaning" class="button" @click="fitting.fit">Fit again with meaning</button>
      <RandomCheckButton v-if="warnsOf('no-fair-set')" class="button" />
      <WeightAnswers v-if="warnsOf('unclear-weights')" />
    </template>
  </CalloutNote>
</template>

<style scoped>
.verdict {
  display: grid;
  gap: 2px;
}

.unbeaten {
  color: var(--warning);
}
</style>
