<script setup lang="ts">
import { computed, ref } from 'vue';
import { inputPhrase } from '@shared/effects/inputs';
import type { Curves } from '@shared/explanation/curves/curves';
import { curveWords, swingsOf } from '@shared/explanation/curves/words';
import { count, plural, quoted } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import CategoryName from '../../common/CategoryName.vue';
import PopoverPanel from '../../common/PopoverPanel.vue';
import { useProject } from '../../stores/project';
import { curveChart, curveFigures } from './curve-chart';

/** More curves than this cannot be told apart, so those that move most are drawn first. */
const MOST_AT_FIRST = 4;

const { curves } = defineProps<{ curves: Curves }>();
const project = useProject();
const total = curves.classes.length;
const movingMost = swingsOf(curves).slice(0, total === 2 ? 1 : total > MOST_AT_FIRST ? 3 : total);
const ticked = ref(movingMost.map(({ index }) => index));
const shown = computed(() => [...ticked.value].sort((a, b) => a - b));
const title = computed(
  () => `Probability${total === 2 ? ` of ${quoted(movingMost[0].name)}` : ''} by ${inputPhrase(curves)}`,
);
const colours = computed(() => project.coloursOf(shown.value.map((index) => curves.classes[index])));
const colourOf = (name: string) =>
  colours.value[shown.value.indexOf(curves.classes.indexOf(name))] ?? project.colourOf(name);
const words = computed(() => curveWords(curves));
const recipe = (theme: ChartTheme) => curveChart(theme, curves, shown.value, colourOf);
</script>

<template>
  <div>
    <p class="lead">{{ words.lead }}</p>
    <p class="muted">{{ words.detail }}</p>
  </div>
  <FigureFrame
    :title
    hint="The model’s average probability if every row had that value and kept all its others. The sheet’s own shares can differ, because rows with that value also differ in other columns."
    :figures="() => curveFigures(curves, shown)"
  >
    <template v-if="total > MOST_AT_FIRST" #above>
      <div class="row">
        <PopoverPanel :label="`${count(shown.length)} of ${count(total)} categories`">
          <fieldset class="choices stack" aria-label="Categories to draw">
            <label v-for="(name, index) in curves.classes" :key="name" class="row">
              <input v-model="ticked" type="checkbox" :value="index" /> <CategoryName :name />
            </label>
          </fieldset>
        </PopoverPanel>
        <span class="muted small">Those that move most are drawn first.</span>
      </div>
    </template>
    <ChartCanvas :label="words.lead" :recipe :height="340" />
    <template #below>
      <p class="muted small">
        {{ curves.scale === 'category' ? 'Filled points' : 'Lines' }} are the model, with the other columns
        held as they are. The shade is where the truth may well lie (a 95% band): it is wide where rows are
        few. Hollow points are the shares in the sheet.
        <template v-if="total === 2 && curves.marks.length > 0"
          >Dots at the top and bottom are single rows.</template
        >
        <template v-if="curves.rarerLevels > 0"
          >Not shown: {{ plural(curves.rarerLevels, 'rarer value') }}.</template
        >
      </p>
    </template>
  </FigureFrame>
</template>

<style scoped>
.choices {
  max-height: 320px;
  padding: 2px;
  overflow: auto;
}
</style>
