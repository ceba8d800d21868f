<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Agreement } from '@shared/people/agreement/agreement';
import { NOTHING_MORE, pairName } from '@shared/people/agreement/words';
import { count, plural, quoted } from '@shared/words/format';
import ChartCanvas from '../../charts/ChartCanvas.vue';
import FigureFrame from '../../charts/FigureFrame.vue';
import type { ChartTheme } from '../../charts/theme';
import { MIXED_UP_CATEGORIES, mostMixedUp } from '../../compare/matrix/look';
import { matrixChart } from '../../compare/matrix/matrix-chart';

/** Who confuses what: one person's labels against another's. */
const { agreement } = defineProps<{ agreement: Agreement }>();
const chosen = ref(0);
const pair = computed(() => agreement.pairs.at(chosen.value) ?? agreement.pairs[0]);

const picture = computed(() => {
  const cells = pair.value.matrix;
  const given = new Set(cells.flatMap(({ first, second }) => [first, second]));
  const names = [...agreement.categories.map(({ name }) => name), null].filter((name) => given.has(name));
  const matrix = names.map(() => names.map(() => 0));
  for (const { first, second, rows } of cells) matrix[names.indexOf(first)][names.indexOf(second)] = rows;
  const order = names.length > MIXED_UP_CATEGORIES ? mostMixedUp(matrix) : [...names.keys()];
  return { classes: names.map((name) => name ?? NOTHING_MORE), matrix, order };
});

function recipe(theme: ChartTheme) {
  const [first, second] = pair.value.people;
  const { classes } = picture.value;
  const words = {
    lines: first,
    columns: second,
    cell: (line: number, column: number, rows: number) => [
      plural(rows, 'row'),
      `${first}: ${quoted(classes[line])}`,
      `${second}: ${quoted(classes[column])}`,
    ],
  };
  return matrixChart({ ...picture.value, values: 'counts', picked: null, words }, theme);
}

function figures() {
  const [first, second] = pair.value.people;
  const { classes, matrix } = picture.value;
  return {
    columns: [`${first} ↓, ${second} →`, ...classes],
    rows: classes.map((name, line) => [name, ...matrix[line].map(count)]),
  };
}
</script>

<template>
  <FigureFrame
    :title="`Who confuses what, ${pairName(pair)}`"
    hint="Each line is one person’s label, and each column the other’s. They agree on the diagonal."
    :figures="figures"
  >
    <template #heading>
      <h2>Who confuses what</h2>
      <select v-if="agreement.pairs.length > 1" v-model="chosen" aria-label="Pair">
        <option v-for="(each, at) in agreement.pairs" :key="at" :value="at">{{ pairName(each) }}</option>
      </select>
    </template>
    <ChartCanvas
      class="matrix"
      :label="`The labels of ${pairName(pair)} against each other`"
      :recipe="recipe"
      :height="150 + 22 * picture.order.length"
    />
    <template v-if="picture.order.length < picture.classes.length" #below>
      <p class="muted small">These are the categories that they mix up most. The table has all of them.</p>
    </template>
  </FigureFrame>
</template>

<style scoped>
.matrix {
  max-width: 620px;
  margin-inline: auto;
}
</style>
