<script setup lang="ts">
import { computed, ref } from 'vue';
import {
  blockOddsSection,
  estimatesSection,
  interactionSection,
  oddsSection,
} from '@shared/study/print/estimate-sections';
import { headline } from '@shared/study/print/headline';
import { lineSentence, plottedLines } from '@shared/study/print/lines';
import { blocksSection, fitSection, testsSection } from '@shared/study/print/test-sections';
import type { StudyResult } from '@shared/study/result';
import CalloutNote from '../common/CalloutNote.vue';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import CategoryToShow from './CategoryToShow.vue';
import MendButtons from './MendButtons.vue';
import OddsRatioPlot from './OddsRatioPlot.vue';
import SectionCard from './SectionCard.vue';
import TableNotes from './TableNotes.vue';
import { useShownCategory } from './use-shown-category';

const forms = [
  { value: 'figures', label: 'Figures' },
  { value: 'sentences', label: 'Sentences' },
] as const;
/** These put the figures below in doubt. The others wait on Check. */
const URGENT = ['influence', 'straightness', 'collinearity', 'proportional-odds'];

const { study } = defineProps<{ study: StudyResult }>();
const { categories, category, isShown, shownOf } = useShownCategory(() => study);
const form = ref<(typeof forms)[number]['value']>('figures');
const words = computed(() => headline(study));
const concerns = computed(() =>
  study.checks.filter(({ name, verdict }) => verdict === 'concern' && URGENT.includes(name)),
);

const lines = computed(() => plottedLines(study).filter(isShown));
const odds = computed(() => oddsSection(study));
const further = computed(() =>
  [interactionSection, blocksSection, blockOddsSection].flatMap((make) => make(study) ?? []),
);
const estimates = computed(() => estimatesSection(study));
const fit = computed(() => fitSection(study));
</script>

<template>
  <div>
    <p class="lead">{{ words.lead }}</p>
    <p class="muted">{{ words.detail }}</p>
  </div>
  <CalloutNote v-for="check in concerns" :key="check.name" tone="warning">
    {{ check.message }}
    <template #actions><MendButtons :check /></template>
  </CalloutNote>
  <TableNotes :notes="study.notes" />
  <CategoryToShow v-model="category" :categories />
  <OddsRatioPlot v-if="lines.length > 0" :table="study" :lines />
  <SectionCard :section="shownOf(odds)" :whole="() => odds">
    <template #tools
      ><SegmentedChoice v-model="form" label="Show the odds ratios as" :choices="forms"
    /></template>
    <template v-if="form === 'sentences'" #default>
      <ul class="plain-list">
        <li v-for="(line, at) in lines" :key="at">{{ lineSentence(study, line) }}</li>
      </ul>
    </template>
  </SectionCard>
  <SectionCard
    v-for="section in further"
    :key="section.title"
    :section="shownOf(section)"
    :whole="() => section"
  />
  <div class="side-by-side">
    <SectionCard :section="testsSection(study)" />
    <SectionCard v-if="fit" :section="fit" />
  </div>
  <SectionCard :section="shownOf(estimates)" :whole="() => estimates" />
</template>

<style scoped>
li {
  padding-block: 5px;
  border-top: 1px solid var(--line);
}
</style>
