<script setup lang="ts">
import { Download, Plus, Tags, Upload } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import IconButton from '../common/IconButton.vue';
import ModalDialog from '../common/ModalDialog.vue';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import TaskProgress from '../common/TaskProgress.vue';
import ColumnSelect from '../compare/setup/ColumnSelect.vue';
import { ask } from '../engine/ask';
import { onMenu } from '../engine/events';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { nameAfter } from '../engine/write-file';
import ExportDialog from '../export/ExportDialog.vue';
import TickColumnsChoice from '../export/TickColumnsChoice.vue';
import { useIncoming } from '../incoming/incoming-store';
import ConfidentRows from './bulk/ConfidentRows.vue';
import MatchingRows from './bulk/MatchingRows.vue';
import RowsByMeaning from './bulk/RowsByMeaning.vue';
import CardTable from './cards/CardTable.vue';
import CategoryManager from './categories/CategoryManager.vue';
import NewColumnForm from './categories/NewColumnForm.vue';
import LabelStart from './LabelStart.vue';
import { usePeople } from './people/people-store';
import PeoplePanel from './people/PeoplePanel.vue';
import ShareDialog from './people/ShareDialog.vue';
import ProgressPanel from './progress/ProgressPanel.vue';
import { type LabelMode, useLabelQueue } from './queue-store';
import ThemesPanel from './themes/ThemesPanel.vue';

const { open } = defineProps<{ open: OpenProject }>();
const store = useLabelQueue();
const incoming = useIncoming();
const people = usePeople();
const act = useAct();
const dialog = ref<'categories' | 'column' | 'export' | null>(null);
const columnForEach = ref(false);
const { answer: overview, problem } = useAnswer('label.overview', () => open.target && {});
const modes = computed((): { value: LabelMode; label: string }[] => [
  ...(overview.value?.hasText ? [{ value: 'themes', label: 'Themes' } as const] : []),
  { value: 'cards', label: 'One by one' },
  { value: 'search', label: 'Search' },
  { value: 'suggestions', label: 'Suggestions' },
  ...(overview.value?.hasPeople ? [{ value: 'people', label: 'People' } as const] : []),
]);

watch(overview, (now, before) => {
  if (store.mode === 'people' && before?.hasPeople && !now?.hasPeople) store.mode = 'cards';
});
onMenu('find', () => (store.mode = 'search'));
</script>

<template>
  <div class="screen">
    <LabelStart v-if="!open.target || problem" :open="open" :problem="problem?.message" />
    <template v-else-if="overview">
      <div class="toolbar" :class="{ crowded: overview.hasPeople }">
        <label class="field">
          Label
          <ColumnSelect
            class="column"
            aria-label="Label column"
            prompt="Choose a column"
            :model-value="open.target.name"
            :columns="open.columns"
            @update:model-value="(column) => column !== null && act('project.setTarget', { column })"
          />
        </label>
        <IconButton label="New label column" :icon="Plus" @click="dialog = 'column'" />
        <SegmentedChoice v-model="store.mode" label="How to label" :choices="modes" />
        <button class="button end" @click="dialog = 'categories'">
          <Tags aria-hidden="true" /> Categories
        </button>
        <button class="button" aria-label="Bring in labels" @click="incoming.choose('labels')">
          <Upload aria-hidden="true" /> <span>Bring in<span class="noun"> labels</span></span>
        </button>
        <button class="button" aria-label="Export labels" @click="dialog = 'export'">
          <Download aria-hidden="true" /> <span>Export<span class="noun"> labels</span></span>
        </button>
      </div>
      <div class="panes" :class="{ whole: store.mode === 'people' }">
        <div class="content">
          <TaskProgress lane="exportLabels" />
          <CardTable v-if="store.mode === 'cards'" :key="store.turn" :open="open" :overview="overview" />
          <ThemesPanel v-else-if="store.mode === 'themes'" :open="open" />
          <RowsByMeaning v-else-if="store.mode === 'search' && store.byMeaning && overview.hasText" />
          <MatchingRows v-else-if="store.mode === 'search'" :open="open" :has-text="overview.hasText" />
          <PeoplePanel v-else-if="store.mode === 'people'" :open="open" :waiting="overview.waiting" />
          <ConfidentRows v-else />
        </div>
        <ProgressPanel v-if="store.mode !== 'people'" :key="open.target.name" :open="open" />
      </div>
      <CategoryManager
        v-if="dialog === 'categories'"
        :column="open.target.name"
        :categories="overview.categories"
        @close="dialog = null"
      />
      <ExportDialog
        v-if="dialog === 'export'"
        title="Export labels"
        :name="nameAfter(open.name, ' labels')"
        :left-out-rows="open.leftOut"
        :write="(file, format, cleaning) => ask('label.export', { file, format, cleaning, columnForEach })"
        @close="dialog = null"
      >
        <TickColumnsChoice v-model="columnForEach" />
        <p class="muted">
          The sheet’s rows, each with its label and how that was given. It holds no predictions. To have
          colleagues label some,
          <button class="link" @click="[dialog, people.isSharing] = [null, true]">share out the rows</button>.
        </p>
      </ExportDialog>
      <ShareDialog v-if="people.isSharing" :columns="overview.cardColumns" />
      <ModalDialog v-if="dialog === 'column'" title="New label column" @close="dialog = null">
        <NewColumnForm :open="open" @made="dialog = null" />
      </ModalDialog>
    </template>
  </div>
</template>

<style scoped>
.column {
  max-width: 112px;
}

.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(260px, 26%, 360px);
  min-height: 0;
}

.panes.whole {
  grid-template-columns: minmax(0, 1fr);
}

/* The card and its buttons stay within one glance. */
.panes > .content > :deep(*) {
  width: min(100%, 960px);
  margin-inline: auto;
}

/* Keeps the toolbar on one line beside a long column name. */
@media (width < 1100px) {
  .noun,
  .toolbar > .button:not(.icon) svg {
    display: none;
  }
}

@media (width < 1240px) {
  .crowded .noun {
    display: none;
  }
}

/* Zoomed in, the progress falls under the cards and the whole screen scrolls. */
@media (width < 800px) {
  .screen {
    overflow: auto;
  }

  .panes {
    flex: none;
    grid-template: minmax(440px, auto) auto / minmax(0, 1fr);
  }
}
</style>
