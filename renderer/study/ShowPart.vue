<script setup lang="ts">
import { computed } from 'vue';
import { categoryToShow, predictionLead } from '@shared/study/print/headline';
import { changesSection, predictionName, probabilitiesSection } from '@shared/study/print/show-sections';
import type { StudyResult } from '@shared/study/result';
import { quoted } from '@shared/words/format';
import ChartCanvas from '../charts/ChartCanvas.vue';
import FigureFrame from '../charts/FigureFrame.vue';
import { paletteColour } from '@shared/words/colours';
import type { ChartTheme } from '../charts/theme';
import CategoryToShow from './CategoryToShow.vue';
import { probabilityChart, type Series } from './probability-chart';
import SectionCard from './SectionCard.vue';
import { useStudy } from './study-store';

/** More categories than this are drawn and listed one at a time. */
const MOST_TOGETHER = 5;

const { study } = defineProps<{ study: StudyResult }>();
const view = useStudy();
const names = computed(() => study.predictions.map(predictionName));
const name = computed({
  get: () => names.value.find((each) => each === view.prediction) ?? names.value[0],
  set: (chosen) => (view.prediction = chosen),
});
const prediction = computed(() => study.predictions[names.value.indexOf(name.value)]);

const isOneOfMany = computed(
  () => study.classes.length > (prediction.value.across === null ? MOST_TOGETHER : 2),
);
const category = computed({
  get: () =>
    study.classes.find((each) => isOneOfMany.value && each === view.category) ??
    study.classes[categoryToShow(study, prediction.value)],
  set: (chosen) => (view.category = chosen),
});
const place = computed(() => study.classes.indexOf(category.value));
const isAlone = computed(() => isOneOfMany.value || study.classes.length === 2);

const series = computed((): Series[] => {
  const { across, points } = prediction.value;
  if (across === null)
    return (isAlone.value ? [category.value] : study.classes).map((label) => ({
      label,
      colour: view.colourOf(study, label),
      category: study.classes.indexOf(label),
      points,
    }));
  // After the categories' own colours, so that a value is not taken for one of them.
  return [...new Set(points.map(({ given }) => given))].map((value, at) => ({
    label: `${across}: ${value}`,
    colour: paletteColour(study.classes.length + at),
    category: place.value,
    points: points.filter(({ given }) => given === value),
  }));
});
const subject = computed(() => (isAlone.value ? `Probability of ${quoted(category.value)}` : 'Probability'));
const recipe = (theme: ChartTheme) => probabilityChart(theme, prediction.value, series.value, subject.value);

const probabilities = computed(() => probabilitiesSection(study, [prediction.value]));
const figures = () => ({
  columns: probabilities.value.headings.slice(1),
  rows: probabilities.value.rows.map((cells) => cells.slice(1)),
});
const changes = computed(() => changesSection(study));
const shownChanges = computed(() => ({
  ...changes.value,
  rows: changes.value.rows.filter(
    ([group]) => study.classes.length <= MOST_TOGETHER || group === category.value,
  ),
}));
</script>

<template>
  <p class="lead">{{ predictionLead(study, prediction, place) }}</p>
  <div v-if="names.length > 1 || isOneOfMany" class="row wrap">
    <label v-if="names.length > 1" class="field">
      By
      <select v-model="name" aria-label="Column to show">
        <option v-for="each in names" :key="each" :value="each">{{ each }}</option>
      </select>
    </label>
    <CategoryToShow v-if="isOneOfMany" v-model="category" :categories="study.classes" />
  </div>
  <FigureFrame
    :title="`${subject} by ${name}`"
    hint="The mean probability if every row had that value and kept all its others, with its 95% interval."
    :figures
  >
    <ChartCanvas label="Predicted probabilities with their 95% intervals" :recipe :height="300" />
  </FigureFrame>
  <SectionCard :section="probabilities" />
  <SectionCard :section="shownChanges" :whole="() => changes" />
</template>
