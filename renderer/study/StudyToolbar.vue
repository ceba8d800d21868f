<script setup lang="ts">
import type { OpenProject } from '@shared/messages/project';
import type { StudyResult } from '@shared/study/result';
import type { StudySetup } from '@shared/study/setup';
import { count, plural } from '@shared/words/format';
import { computed, ref } from 'vue';
import HintTip from '../common/HintTip.vue';
import PopoverPanel from '../common/PopoverPanel.vue';
import ColumnSelect from '../compare/setup/ColumnSelect.vue';
import CategoriesDialog from '../data/CategoriesDialog.vue';
import { useAct } from '../engine/use-act';
import HandIn from './HandIn.vue';
import { useStudy } from './study-store';
import StudyColumns from './StudyColumns.vue';
import StudyOptions from './StudyOptions.vue';
import StudyTerms from './StudyTerms.vue';

/** `stale`: another study is on its way. */
const { setup } = defineProps<{
  open: OpenProject;
  setup: StudySetup;
  study: StudyResult | null;
  stale: boolean;
}>();
const act = useAct();
const view = useStudy();
const arranging = ref(false);
const setOutcome = (column: string | null) => column !== null && act('study.setOutcome', { column });

const columnsLabel = computed(() => {
  const blocks = setup.plan?.blocks ?? [];
  return (
    plural(blocks.flat().length, 'column') + (blocks.length > 1 ? ` in ${count(blocks.length)} blocks` : '')
  );
});
const termsLabel = computed(() => {
  const { curves = [], interactions = [] } = setup.plan ?? {};
  const named = [
    ...(curves.length > 0 ? [plural(curves.length, 'curve')] : []),
    ...(interactions.length > 0 ? [plural(interactions.length, 'interaction')] : []),
  ];
  return named.join(', ') || 'Curves, interactions';
});
</script>

<template>
  <div class="toolbar">
    <label class="field">
      Outcome
      <ColumnSelect
        class="outcome"
        aria-label="Outcome"
        :model-value="setup.plan?.outcome ?? null"
        :columns="open.columns"
        prompt="Choose a column"
        @update:model-value="setOutcome"
      />
    </label>
    <template v-if="setup.plan && setup.columns.length > 0">
      <span v-if="setup.looksOrdered || setup.plan.ordered" class="row">
        <label class="field">
          <input
            type="checkbox"
            :checked="setup.plan.ordered"
            @change="act('study.changePlan', { ordered: !setup.plan.ordered })"
          />
          Ordered
        </label>
        <HintTip
          about="an ordered outcome"
          text="These categories run from low to high. An ordered model (proportional odds) uses that, and gives each column one odds ratio: above 1, higher categories become likelier."
        />
      </span>
      by
      <PopoverPanel v-model:open="view.columnsOpen" :label="columnsLabel" :width="440">
        <StudyColumns :plan="setup.plan" :columns="setup.columns" />
      </PopoverPanel>
      <PopoverPanel
        v-if="setup.plan.blocks.length > 0"
        v-model:open="view.termsOpen"
        :label="termsLabel"
        :width="440"
      >
        <StudyTerms :plan="setup.plan" :columns="setup.columns" />
      </PopoverPanel>
    </template>
    <span v-if="setup.plan" class="row end">
      <PopoverPanel v-slot="{ close }" label="Options" align="end" :width="440">
        <StudyOptions
          :open
          :plan="setup.plan"
          :choices="setup.choices"
          :study
          @arrange="(close(), (arranging = true))"
        />
      </PopoverPanel>
      <HandIn v-if="study" :study :disabled="stale" />
    </span>
    <CategoriesDialog
      v-if="arranging && setup.plan"
      :column="setup.plan.outcome"
      @close="arranging = false"
    />
  </div>
</template>

<style scoped>
.outcome {
  max-width: 160px;
}
</style>
