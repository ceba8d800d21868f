<script setup lang="ts">
import { computed } from 'vue';
import type { FitLine } from '@shared/compare/fit-list';
import type { Result } from '@shared/compare/result';
import type { Setup } from '@shared/compare/setup';
import CalloutNote from '../common/CalloutNote.vue';
import { useAct } from '../engine/use-act';
import { useFitting } from './fitting';
import WeightAnswers from './setup/WeightAnswers.vue';

/** Around a verdict: whether its fit still stands for the data and the settings, and whether it is the one in use. */
const { result, line, fits, setup } = defineProps<{
  result: Result;
  line: FitLine;
  fits: FitLine[];
  setup: Setup;
}>();
const act = useAct();
const fitting = useFitting();

const inUse = computed(() => fits.find((fit) => fit.inUse));
const replaced = computed(() =>
  fits.find(({ number, hasModels }) => line.inUse && hasModels && number === result.rematch?.against),
);
const outOfDate = computed(() => line.outOfDate ?? line.otherSettings);

async function restoreAndFit(): Promise<void> {
  if ((await act('compare.restore', { fit: line.number })) !== undefined) await fitting.fit();
}
</script>

<template>
  <CalloutNote v-if="outOfDate && !fitting.running" tone="warning">
    {{ outOfDate }}
    <template v-if="!setup.obstacle" #actions>
      <button class="button" @click="fitting.fit">Fit again</button>
    </template>
  </CalloutNote>
  <CalloutNote v-if="setup.obstacle && !line.outOfDate?.endsWith(setup.obstacle.message)" tone="problem">
    {{ setup.obstacle.message }}
    <template v-if="setup.obstacle.code === 'unclear-weights'" #actions><WeightAnswers /></template>
  </CalloutNote>
  <slot />
  <CalloutNote v-if="!line.hasModels">
    To keep the project small, fit {{ line.number }} holds only its settings and scores.
    <template #actions>
      <button class="button" :disabled="fitting.running" @click="restoreAndFit">Restore and fit again</button>
    </template>
  </CalloutNote>
  <CalloutNote v-else-if="inUse && !line.inUse" class="not-in-use">
    <strong>This is fit {{ line.number }}. Explain and Predict still use fit {{ inUse.number }}.</strong>
    {{ result.rematch?.against === inUse.number ? result.rematch.sentence : '' }}
    <template #actions>
      <button class="button primary" @click="act('compare.use', { fit: line.number })">
        Use fit {{ line.number }}
      </button>
    </template>
  </CalloutNote>
  <p v-else-if="replaced" class="muted">
    Explain and Predict now use fit {{ line.number }}. {{ result.rematch?.sentence }}
    <button class="link" @click="act('compare.use', { fit: replaced.number })">
      Go back to fit {{ replaced.number }}
    </button>
  </p>
</template>
