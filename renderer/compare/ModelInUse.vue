<script setup lang="ts">
import { computed } from 'vue';
import { dateAndTime, percent, plural, quoted } from '@shared/words/format';
import CalloutNote from '../common/CalloutNote.vue';
import { useAct } from '../engine/use-act';
import { useAnswer } from '../engine/use-answer';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';
import { useFitting } from './fitting';

/** For screens that work from the model in use: names it, and says if it is out of date or a newer fit waits. */
const act = useAct();
const navigation = useNavigation();
const project = useProject();
const fitting = useFitting();
const { answer: fits } = useAnswer('compare.fits', () => ({}));

const used = computed(() => fits.value?.find(({ inUse }) => inUse));
const newer = computed(() => {
  const newest = fits.value?.find(({ target }) => target === project.open?.target?.name);
  return newest?.hasModels && newest.number > (used.value?.number ?? 0) ? newest : null;
});
const description = computed(() => {
  if (!used.value) return '';
  const { method, modelName, target, features, rows, scores, date } = used.value;
  const accuracy = scores.find((score) => score.method === method)?.accuracy;
  return [
    `${modelName} for ${quoted(target)}`,
    `${plural(features.length, 'column')}, ${plural(rows, 'row')}`,
    accuracy === undefined ? 'not tested' : `${percent(accuracy)} right`,
    dateAndTime(date),
  ].join(' · ');
});

function show(number: number): void {
  fitting.picked = number;
  navigation.go('compare');
}
</script>

<template>
  <section v-if="used" class="stack" aria-label="Model in use">
    <p class="row small">
      <button class="badge" title="Show this fit on Compare" @click="show(used.number)">
        Fit {{ used.number }} in use
      </button>
      <span class="muted clip">{{ description }}</span>
    </p>
    <CalloutNote v-if="fitting.running">
      A new fit is under way. What you see here still comes from fit {{ used.number }}.
    </CalloutNote>
    <CalloutNote v-else-if="newer" tone="warning">
      <strong
        >What you see here comes from fit {{ used.number }}, not from the newer fit {{ newer.number }}</strong
      >
      {{ newer.columnChange ? `(${newer.columnChange})` : '' }}
      <template #actions>
        <button class="button" @click="show(newer.number)">Compare them</button>
        <button class="button primary" @click="act('compare.use', { fit: newer.number })">
          Use fit {{ newer.number }}
        </button>
      </template>
    </CalloutNote>
    <CalloutNote v-else-if="used.changed" tone="warning">
      Fit {{ used.number }} is out of date. {{ used.changed }}
      <template #actions>
        <button class="button" @click="show(used.number)">Go to Compare</button>
      </template>
    </CalloutNote>
    <CalloutNote v-if="!used.converged" tone="warning">
      Fit {{ used.number }} did not converge, so its probabilities cannot be relied on. Compare says why.
    </CalloutNote>
  </section>
</template>
