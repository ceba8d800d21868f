<script setup lang="ts">
import { computed } from 'vue';
import type { FitSettings } from '@shared/project/schemas/fit-settings';
import type { Setup } from '@shared/compare/setup';
import type { OpenProject } from '@shared/messages/project';
import HintTip from '../../common/HintTip.vue';
import { useAct } from '../../engine/use-act';
import ColumnSelect from './ColumnSelect.vue';
import EncoderOption from './EncoderOption.vue';
import NumberField from './NumberField.vue';
import TestOptions from './TestOptions.vue';

const { open, setup } = defineProps<{ open: OpenProject; setup: Setup }>();
const act = useAct();
const change = (changes: Partial<FitSettings>) => act('compare.changeSettings', changes);

function setting<Key extends keyof FitSettings>(key: Key) {
  return computed({ get: () => setup.settings[key], set: (value) => change({ [key]: value }) });
}
const [weight, group] = [setting('weight'), setting('group')];
const equalImportance = setting('equalImportance');
const areCounts = computed({
  get: () => (setup.settings.surveyWeights ? false : setup.settings.countWeights || null),
  set: (counts) => change({ countWeights: counts === true, surveyWeights: counts === false }),
});
const [plain, penalty, seed] = [setting('plain'), setting('penalty'), setting('seed')];
const automatic = computed({
  get: () => penalty.value === 'auto',
  set: (auto) => (penalty.value = auto ? 'auto' : 1),
});

const others = computed(() => open.columns.filter(({ name }) => name !== open.target?.name));
const numbers = computed(() =>
  others.value.filter(({ name, kind }) => kind === 'number' || name === weight.value),
);
const hasText = computed(() => others.value.some(({ kind }) => kind === 'text'));
const fractional = computed(() => setup.weighting === 'survey' && !setup.settings.surveyWeights);
</script>

<template>
  <div class="form" role="group" aria-label="Options">
    <TestOptions :open="open" :setup="setup" />
    <label>
      <span>Keep together</span>
      <span class="row">
        <ColumnSelect v-model="group" aria-label="Keep together" :columns="others" />
        <HintTip
          about="keeping rows together"
          text="The group column. Rows with the same value, such as one customer’s, are held out together, so the figures hold for new groups."
        />
      </span>
    </label>
    <label>
      <span>Weigh rows by</span>
      <span class="row">
        <ColumnSelect v-model="weight" aria-label="Weigh rows by" :columns="numbers" />
        <HintTip
          about="weights"
          text="A count says how many times its row stands. Survey weights only say how much each row matters, and are rescaled to average 1."
        />
      </span>
    </label>
    <label v-if="weight !== null">
      <span>These weights are</span>
      <span v-if="fractional">Survey weights, since some are not whole</span>
      <select v-else v-model="areCounts">
        <option :value="null" disabled>Choose…</option>
        <option :value="true">Counts of rows</option>
        <option :value="false">Survey weights</option>
      </select>
    </label>
    <label>
      <span>Model</span>
      <span class="row">
        <select v-model="plain" aria-label="Model">
          <option :value="false">Automatic</option>
          <option :value="true">Plain</option>
        </select>
        <HintTip
          about="the model"
          text="Automatic finds curves and combinations of columns, reads texts by their meaning too, and drops columns that add nothing. Plain is the textbook model: straight lines, words alone, and every ticked column."
        />
      </span>
    </label>
    <EncoderOption v-if="hasText && !plain" />
    <label>
      <span>Penalty</span>
      <span class="row">
        <select v-model="automatic" aria-label="Penalty">
          <option :value="true">Automatic</option>
          <option :value="false">Fixed at</option>
        </select>
        <NumberField
          v-if="penalty !== 'auto'"
          v-model="penalty"
          label="Size of the penalty"
          :min="0"
          step="any"
        />
        <HintTip
          about="the penalty"
          text="Holds the model back from learning noise: a ridge penalty λ, which is 1/C in scikit-learn. Automatic tries several, without seeing the test rows."
        />
      </span>
    </label>
    <label>
      <span>Seed</span>
      <span class="row">
        <NumberField v-model="seed" label="Seed" :min="0" :max="2 ** 31 - 1" />
        <HintTip
          about="the seed"
          text="Decides which rows are held out together. The same seed gives the same result."
        />
      </span>
    </label>
  </div>
  <div class="row">
    <label class="field"
      ><input v-model="equalImportance" type="checkbox" /> Treat rare categories as equally important</label
    >
    <HintTip
      about="rare categories"
      text="Finds more rows of rare categories, at the cost of more mistakes on common ones. The probabilities stay the same."
    />
  </div>
</template>

<style scoped>
.form :deep(select) {
  width: 200px;
}
</style>
