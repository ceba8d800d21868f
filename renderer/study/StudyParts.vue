<script setup lang="ts">
import { computed } from 'vue';
import { describeLead, differencesLead } from '@shared/study/print/headline';
import { type Part, sectionsOf } from '@shared/study/print/sections';
import type { StudyResult } from '@shared/study/result';
import EmptyState from '../common/EmptyState.vue';
import TabSet from '../common/TabSet.vue';
import CheckPart from './CheckPart.vue';
import EstimatePart from './EstimatePart.vue';
import SectionCard from './SectionCard.vue';
import ShowPart from './ShowPart.vue';
import { useStudy } from './study-store';

const { study } = defineProps<{ study: StudyResult }>();
const view = useStudy();
const tabs = computed((): { id: Part; title: string }[] => {
  const concerns = study.checks.filter(({ verdict }) => verdict === 'concern').length;
  return [
    { id: 'describe', title: 'Describe' },
    { id: 'estimate', title: 'Estimate' },
    { id: 'show', title: 'Show' },
    { id: 'check', title: concerns > 0 ? `Check (${concerns})` : 'Check' },
  ];
});
</script>

<template>
  <TabSet v-model="view.part" label="Parts of the study" :tabs>
    <template v-if="view.part === 'describe'">
      <div>
        <p class="lead">{{ differencesLead(study) }}</p>
        <p class="muted">{{ describeLead(study) }}</p>
      </div>
      <SectionCard v-for="section in sectionsOf(study, ['describe'])" :key="section.title" :section />
    </template>
    <EstimatePart v-else-if="view.part === 'estimate'" :study />
    <EmptyState
      v-else-if="view.part === 'show' && study.predictions.length === 0"
      title="There is nothing to draw"
      message="Probabilities are shown along number, date and category columns, but not along one that holds several values in a cell."
    />
    <ShowPart v-else-if="view.part === 'show'" :study />
    <CheckPart v-else :study />
  </TabSet>
</template>
