<script setup lang="ts">
import { computed, ref } from 'vue';
import type { NewColumn } from '@shared/labelling/new-column';
import type { Board } from '@shared/labelling/themes/board';
import type { OpenProject } from '@shared/messages/project';
import { count, plural, quoted } from '@shared/words/format';
import CalloutNote from '../../common/CalloutNote.vue';
import TaskProgress from '../../common/TaskProgress.vue';
import { useAct } from '../../engine/use-act';
import { useProject } from '../../stores/project';
import { useLabelQueue } from '../queue-store';
import FindAgain from './FindAgain.vue';
import ThemeCard from './ThemeCard.vue';

/** What the sheet is about. `newColumn` is what the form beside it says, while there is no label column. */
const { board, newColumn } = defineProps<{ open: OpenProject; board: Board; newColumn?: NewColumn }>();
const act = useAct();
const project = useProject();
const store = useLabelQueue();
const busy = ref(false);
const loose = computed(() => board.themes.filter(({ category }) => category === null));
/** Beside categories of their own, a person picks among the themes. */
const picksOneByOne = computed(() => project.categories.length > 0);

async function whileBusy(work: Promise<unknown>): Promise<void> {
  busy.value = true;
  await work;
  busy.value = false;
}

const findAgain = (wanted: { column: string; count: number | null }) =>
  whileBusy(act('themes.findAgain', wanted));

async function makeCategories(): Promise<void> {
  const ids = loose.value.map(({ id }) => id);
  const column = newColumn && { ...newColumn };
  if ((await act('themes.makeCategories', { ids, column })) !== undefined) store.showThemes(ids[0]);
}
</script>

<template>
  <section class="stack loose" aria-label="Themes" :aria-busy="busy">
    <div class="stack head">
      <div class="row wrap">
        <h2 class="lead">{{ plural(board.themes.length, 'theme') }} in {{ quoted(board.column) }}</h2>
        <span class="end" />
        <FindAgain :open="open" :board="board" @find="findAgain" />
        <button
          v-if="!picksOneByOne && loose.length > 0"
          class="button primary"
          :disabled="busy"
          @click="makeCategories"
        >
          Make {{ loose.length === 1 ? 'a category' : `${count(loose.length)} categories` }}
        </button>
      </div>
      <TaskProgress lane="themes" />
    </div>
    <p v-if="loose.length > 0" class="muted">
      Rows that say much the same thing. Rename, split, merge or drop themes until they are the categories you
      want. No row gets a label before you have seen it.
    </p>
    <CalloutNote v-if="board.basis === 'words'">
      These go by words alone, since Pigeonhole has no encoder here that knows the meaning of this language.
    </CalloutNote>
    <CalloutNote v-else-if="board.basis === 'sample' && loose.length === board.themes.length">
      These come from a first sample of the texts. The other rows were placed by their words.
      <template v-if="project.meaning?.state === 'ready'" #actions>
        <button class="button" :disabled="busy" @click="findAgain({ column: board.column, count: null })">
          Find them again from all
        </button>
      </template>
    </CalloutNote>
    <ul class="plain-list themes">
      <ThemeCard
        v-for="theme in board.themes"
        :key="theme.id"
        :theme="theme"
        :others="board.themes.filter((other) => other !== theme)"
        :total="open.rowCount - open.leftOut"
        :busy="busy"
        :can-be-category="picksOneByOne"
        @open="store.showThemes(theme.id)"
        @split="whileBusy(act('themes.split', { id: theme.id }))"
      />
    </ul>
  </section>
</template>

<style scoped>
/* The next step stays in sight down a long list. */
.head {
  position: sticky;
  top: calc(-1 * var(--space-2));
  z-index: 1;
  margin-block: calc(-1 * var(--space-1));
  padding-block: var(--space-1);
  background: var(--page);
}

.themes {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 380px), 1fr));
  gap: var(--space-1);
  align-items: start;
}
</style>
