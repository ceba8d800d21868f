<script setup lang="ts">
import { ChevronRight, FilePlus, ListPlus, Tags, WandSparkles } from '@lucide/vue';
import { computed } from 'vue';
import type { ChosenFile } from '@shared/messages/host';
import type { Offer } from '@shared/messages/incoming';
import type { OpenProject } from '@shared/messages/project';
import { count, plural, quoted } from '@shared/words/format';
import ModalDialog from '../common/ModalDialog.vue';
import { useFitting } from '../compare/fitting';
import { useAnswer } from '../engine/use-answer';
import { usePredicting } from '../predict/predicting';
import { useProjectFiles } from '../shell/use-project-files';
import { useIncoming } from './incoming-store';

/** Asked when a spreadsheet arrives on a project with work in it. */
const { open, offer, file } = defineProps<{ open: OpenProject; offer: Offer; file: ChosenFile }>();
const incoming = useIncoming();
const predicting = usePredicting();
const files = useProjectFiles();

const fitting = useFitting();
// A fit that lands while the question is open makes scoring possible.
const { answer: now } = useAnswer('incoming.offerAgain', () => (offer.canScore ? null : {}));
const canScore = computed(() => (now.value ?? offer).canScore);

const leaveFor = (go: (file: ChosenFile) => unknown) => () => Promise.all([incoming.close(), go(file)]);

const ways = computed(() =>
  [
    (canScore.value || fitting.running) && {
      icon: WandSparkles,
      title: 'Score it',
      about: canScore.value
        ? 'Get the model’s answer for each row. The project stays as it is.'
        : 'Possible as soon as the fit has finished.',
      waits: !canScore.value,
      run: leaveFor(predicting.scoreFile),
    },
    offer.canAdd && {
      icon: ListPlus,
      title: 'Add its rows',
      about: 'They join the sheet, to label and learn from.',
      run: () => incoming.show('rows', offer),
    },
    offer.canBringLabels && {
      icon: Tags,
      title: 'Bring in its labels',
      about: 'A colleague’s labels or real outcomes, for rows that you have.',
      run: () => incoming.show('labels', offer),
    },
    {
      icon: FilePlus,
      title: 'Start a new project',
      about: `This closes ${quoted(open.name)}.`,
      run: leaveFor(files.openInstead),
    },
  ].filter((way) => way !== false),
);
</script>

<template>
  <ModalDialog
    :title="`What would you like to do with ${quoted(offer.name)}?`"
    :width="540"
    @close="incoming.close"
  >
    <p class="muted">
      It has {{ plural(offer.rows, 'row') }}, and
      {{ offer.sharedColumns ? count(offer.sharedColumns) : 'none' }} of the project’s
      {{ plural(open.columns.length, 'column') }}.
    </p>
    <div class="stack">
      <button
        v-for="({ icon, title, about, waits, run }, at) in ways"
        :key="title"
        class="way"
        :autofocus="at === 0"
        :disabled="waits"
        @click="run"
      >
        <span class="sign"><component :is="icon" aria-hidden="true" /></span>
        <span class="words">
          <strong>{{ title }}</strong>
          <span class="muted">{{ about }}</span>
        </span>
        <ChevronRight class="muted" aria-hidden="true" />
      </button>
    </div>
    <template #actions><button class="button" @click="incoming.close">Cancel</button></template>
  </ModalDialog>
</template>

<style scoped>
.way {
  display: flex;
  gap: 12px;
  align-items: center;
  padding: 10px 12px;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  text-align: start;
}

.way:hover:enabled {
  border-color: var(--line-strong);
  background: var(--hover);
}

.sign {
  display: grid;
  flex: none;
  width: var(--space-4);
  height: var(--space-4);
  place-items: center;
  border-radius: var(--radius);
  background: var(--accent-soft);
  color: var(--accent);
}

.words {
  display: grid;
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
