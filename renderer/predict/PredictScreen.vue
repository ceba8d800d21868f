<script setup lang="ts">
import { Download, FileSpreadsheet } from '@lucide/vue';
import { computed, onUnmounted, ref, watchEffect } from 'vue';
import type { Cleaning, ExportFormat } from '@shared/export/format';
import type { ChosenFile } from '@shared/messages/host';
import type { OpenProject } from '@shared/messages/project';
import { shortened } from '@shared/words/format';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import ModelInUse from '../compare/ModelInUse.vue';
import NeedsModel from '../compare/NeedsModel.vue';
import { ask } from '../engine/ask';
import { useAnswer } from '../engine/use-answer';
import { nameAfter } from '../engine/write-file';
import ExportDialog from '../export/ExportDialog.vue';
import TickColumnsChoice from '../export/TickColumnsChoice.vue';
import ReportButton from '../report/ReportButton.vue';
import FileSetup from './FileSetup.vue';
import { usePredicting } from './predicting';
import PredictResults from './PredictResults.vue';
import { useRowOrder } from './rows/row-order';

const { open } = defineProps<{ open: OpenProject }>();
const predicting = usePredicting();
const sorting = useRowOrder();
const columnForEach = ref(false);
const keepsOrder = ref(true);
void predicting.takeUpFile();
const { answer: target } = useAnswer('predict.target', () => ({}));
const { answer: file } = useAnswer(
  'predict.file',
  () => (target.value?.name && predicting.reading > 0 ? {} : null),
  {
    dependsOn: () => [open.revision, predicting.reading],
  },
);

const choices = computed(() => [
  { value: 'sheet' as const, label: 'This sheet' },
  { value: 'file' as const, label: shortened(file.value?.name ?? '') },
]);
const shownFile = computed(() => (predicting.of === 'file' ? file.value : null));
const isReady = computed(() => predicting.of === 'sheet' || file.value?.isOpen === false);

const write = (destination: ChosenFile, format: ExportFormat, cleaning?: Cleaning) =>
  ask('predict.export', {
    of: predicting.of,
    file: destination,
    format,
    cleaning,
    probabilities: predicting.withProbabilities,
    columnForEach: columnForEach.value,
    reasons: predicting.withReasons,
    order: sorting.words && keepsOrder.value ? sorting.order : undefined,
  });

watchEffect(() => {
  if (predicting.exporting && (target.value?.name === null || shownFile.value?.isOpen))
    predicting.exporting = false;
});
onUnmounted(() => (predicting.exporting = false));
</script>

<template>
  <div v-if="target?.name" class="screen paged">
    <div class="toolbar">
      <SegmentedChoice v-if="file" v-model="predicting.of" label="Rows to predict" :choices="choices" />
      <button class="button" @click="predicting.chooseFile">
        <FileSpreadsheet aria-hidden="true" /> Score another file…
      </button>
      <span class="end" />
      <ReportButton :of="predicting.of" :name="shownFile?.name ?? open.name" :disabled="!isReady" />
      <button class="button primary" :disabled="!isReady" @click="predicting.askToExport">
        <Download aria-hidden="true" /> Export…
      </button>
    </div>
    <div class="content">
      <ModelInUse />
      <FileSetup v-if="shownFile" :key="predicting.reading" :file="shownFile" />
      <PredictResults
        v-if="isReady"
        :key="`${predicting.of} ${predicting.reading}`"
        :of="predicting.of"
        :can-label="predicting.of === 'sheet' && target.name === open.target?.name"
      />
    </div>
    <ExportDialog
      v-if="predicting.exporting && isReady"
      title="Export predictions"
      :name="nameAfter(shownFile?.name ?? open.name, ' predictions')"
      :left-out-rows="shownFile ? 0 : open.leftOut"
      :write="write"
      @close="predicting.exporting = false"
    >
      <div class="stack">
        <label v-if="sorting.words" class="field">
          <input v-model="keepsOrder" type="checkbox" /> Sort as on screen: {{ sorting.words }}
        </label>
        <label class="field">
          <input v-model="predicting.withProbabilities" type="checkbox" /> Include each category’s
          probability, a column for each
        </label>
        <label class="field"
          ><input v-model="predicting.withReasons" type="checkbox" /> Include each row’s three main
          reasons</label
        >
      </div>
      <TickColumnsChoice v-model="columnForEach" />
      <p class="muted small">
        Each row is followed by its final category, who decided it, the model’s own answer and any notes.
      </p>
    </ExportDialog>
  </div>
  <div v-else-if="target" class="screen">
    <NeedsModel
      title="Predicting needs a model"
      then="This screen then fills in the rest of the sheet, or scores another file."
    />
  </div>
</template>
