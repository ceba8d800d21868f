<script setup lang="ts">
import { ArrowRight, ChevronDown, ChevronUp } from '@lucide/vue';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import { programOf } from '@shared/table/sheet';
import { plural } from '@shared/words/format';
import EmptyState from '../common/EmptyState.vue';
import { ask } from '../engine/ask';
import { onMenu } from '../engine/events';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { nameAfter } from '../engine/write-file';
import ExportDialog from '../export/ExportDialog.vue';
import { useIncoming } from '../incoming/incoming-store';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';
import ComputeDialog from './computed/ComputeDialog.vue';
import { useGrid } from './grid-store';
import GridStatus from './GridStatus.vue';
import NoticedList from './NoticedList.vue';
import ReadingStrip from './ReadingStrip.vue';
import SheetGrid from './SheetGrid.vue';
import ViewChips from './ViewChips.vue';

const { open } = defineProps<{ open: OpenProject }>();
const grid = useGrid();
const project = useProject();
const navigation = useNavigation();
const incoming = useIncoming();
const act = useAct();
const sheet = useTemplateRef<InstanceType<typeof SheetGrid>>('sheet');
const searchField = useTemplateRef('search');
const total = ref(open.rowCount);
const outdated = ref(false);
const computing = ref(false);
const exporting = ref(false);
const notesShown = ref(true);
const { answer: howRead } = useAnswer('data.howRead', () => ({}));
const { answer: notes } = useAnswer('data.notes', () => howRead.value && {});

/** The likelier one stands last. */
const nextSteps = computed(() => {
  const [label, fit, study] = [
    { step: 'label', words: 'Label rows' },
    { step: 'compare', words: 'Fit a model' },
    { step: 'study', words: 'Study' },
  ] as const;
  if (project.needsLabels) return [fit, label];
  const isSurvey = howRead.value && programOf(howRead.value.reading) !== undefined;
  return isSurvey ? [fit, study] : [label, fit];
});

async function showWantedCell(): Promise<void> {
  const wanted = navigation.wantedCell;
  if (!wanted || !sheet.value) return;
  navigation.wantedCell = null;
  grid.showAll();
  total.value = open.rowCount;
  const position = await act('data.position', { view: grid.heldView, row: wanted.row });
  await nextTick();
  const column = open.columns.findIndex(({ name }) => name === wanted.column);
  if (position !== undefined && position >= 0)
    requestAnimationFrame(() => sheet.value?.goTo({ position, column: Math.max(0, column) }));
}

function showLastColumn(): void {
  requestAnimationFrame(() => sheet.value?.goTo({ position: 0, column: open.columns.length - 1 }));
}

// Labels may have been given since the rows were last listed.
grid.reapply();
watch([() => navigation.wantedCell, sheet], showWantedCell);
onMenu('find', () => searchField.value?.select());
</script>

<template>
  <div class="screen">
    <div class="toolbar">
      <input
        ref="search"
        v-model="grid.view.search"
        class="search"
        type="search"
        placeholder="Search"
        aria-label="Search the sheet"
      />
      <select v-model="grid.view.only" aria-label="Which rows">
        <option value="all">All rows</option>
        <option value="used">Not left out</option>
        <option value="left-out">Left out</option>
        <option value="corrected">Changed</option>
      </select>
      <ViewChips :open="open" />
      <span class="row end">
        <button class="button" @click="computing = true">New column…</button>
        <button class="button" @click="incoming.choose('rows')">Add rows…</button>
        <button class="button" @click="exporting = true">Export…</button>
        <button
          v-for="({ step, words }, at) in nextSteps"
          :key="step"
          class="button"
          :class="{ primary: at === 1 }"
          @click="navigation.go(step)"
        >
          {{ words }} <ArrowRight v-if="at === 1" aria-hidden="true" />
        </button>
      </span>
    </div>
    <template v-if="howRead">
      <ReadingStrip :how-read="howRead">
        <button
          v-if="notes?.total"
          class="toggle row end"
          :aria-expanded="notesShown"
          @click="notesShown = !notesShown"
        >
          {{ plural(notes.total, 'thing') }} noticed
          <component :is="notesShown ? ChevronUp : ChevronDown" aria-hidden="true" />
        </button>
      </ReadingStrip>
      <NoticedList v-if="notes?.total && notesShown" :notes="notes" :rereadable="howRead.changeable" />
      <SheetGrid
        ref="sheet"
        v-model:total="total"
        v-model:outdated="outdated"
        :open="open"
        :characters="howRead.characters"
      />
      <GridStatus :open="open" :total="total" :outdated="outdated" />
      <EmptyState
        v-if="total === 0"
        class="nothing"
        title="No row matches"
        message="Try fewer words, or take off a filter."
      >
        <button class="button" @click="grid.showAll">Show all rows</button>
      </EmptyState>
    </template>
    <ComputeDialog v-if="computing" @made="showLastColumn" @close="computing = false" />
    <ExportDialog
      v-if="exporting"
      title="Export the sheet"
      :name="nameAfter(open.name, ' cleaned')"
      always-cleaned
      :left-out-rows="open.leftOut"
      :write="(file, format, cleaning) => ask('data.export', { file, format, cleaning })"
      @close="exporting = false"
    >
      <p class="muted">
        The cells as you see them here, with your merges, blanks, bands and corrections.
        <template v-if="grid.narrowed || grid.view.sort"
          >Searching, filtering and sorting do not change it.</template
        >
      </p>
    </ExportDialog>
  </div>
</template>

<style scoped>
.screen {
  position: relative;
  overflow-y: auto;
}

.search {
  width: 160px;
}

.toggle {
  gap: var(--space-half);
  color: var(--warning);
  font-weight: 500;
}

.nothing {
  position: absolute;
  inset: 45% 0 auto;
}
</style>
