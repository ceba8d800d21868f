<script setup lang="ts">
import { computed } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import type { StudyPlan } from '@shared/project/schemas/study-plan';
import { type Convention, defaultChoices, type TableChoices } from '@shared/project/schemas/table-choices';
import type { StatisticalTable } from '@shared/study/result';
import HintTip from '../common/HintTip.vue';
import SegmentedChoice from '../common/SegmentedChoice.vue';
import ColumnSelect from '../compare/setup/ColumnSelect.vue';
import { useAct } from '../engine/use-act';

const { open, plan, choices, study } = defineProps<{
  open: OpenProject;
  plan: StudyPlan;
  choices: TableChoices;
  study: StatisticalTable | null;
}>();
defineEmits<{ arrange: [] }>();
const act = useAct();
const factors = computed(() => study?.columns.filter((column) => column.kind === 'category') ?? []);
const choose = (changes: Partial<TableChoices>) => act('study.choose', { ...choices, ...changes });
const valueOf = ({ target }: Event) => (target as HTMLSelectElement).value;

const conventions: { value: Convention; label: string }[] = [
  { value: 'commonest', label: 'The commonest' },
  { value: 'last', label: 'As SPSS' },
  { value: 'first', label: 'As R' },
];
/** None is lit once something is chosen by hand, so that one click always sets everything. */
const convention = computed<Convention | ''>({
  get: () => (choices.reference === null && choices.baselines.length === 0 ? choices.convention : ''),
  set: (value) => value && choose({ ...defaultChoices, convention: value }),
});

/** What was chosen shows at once, also while its study is being computed. */
const shown = (wanted: string | null | undefined, among: string[], used: string) =>
  among.find((name) => name === wanted) ?? used;

function setBaseline(column: string, level: string): void {
  void choose({ baselines: [...new Map(choices.baselines).set(column, level)] });
}

const others = computed(() => open.columns.filter(({ name }) => name !== plan.outcome));
const numbers = computed(() =>
  others.value.filter(({ name, kind }) => kind === 'number' || name === plan.weight),
);

/** A column that weighs or groups the rows is no longer one of the model's. */
function setRole(role: 'weight' | 'group', column: string | null): void {
  const blocks = plan.blocks.map((block) => block.filter((name) => name !== column));
  void act('study.changePlan', { [role]: column, blocks });
}
</script>

<template>
  <div class="stack" role="group" aria-label="Set against">
    <div class="row">
      <h2>Set against</h2>
      <SegmentedChoice
        v-model="convention"
        class="end"
        label="Set the reference and every baseline"
        :choices="conventions"
      />
      <HintTip
        about="references and baselines"
        text="Odds ratios set each category against a reference, and each value against a baseline. SPSS takes the last of each, but of two categories it models the higher. R takes the first."
      />
    </div>
    <div v-if="study" class="form">
      <label v-if="study.reference !== null">
        <span class="clip" :title="study.target">{{ study.target }}</span>
        <select
          aria-label="Reference category"
          :value="shown(choices.reference, study.classes, study.reference)"
          @change="choose({ reference: valueOf($event) })"
        >
          <option v-for="name in study.classes" :key="name" :value="name">{{ name }}</option>
        </select>
      </label>
      <label v-for="{ name, levels, baseline } in factors" :key="name">
        <span class="clip" :title="name">{{ name }}</span>
        <select
          :aria-label="`Baseline of ${name}`"
          :value="shown(new Map(choices.baselines).get(name), levels, baseline)"
          @change="setBaseline(name, valueOf($event))"
        >
          <option v-for="level in levels" :key="level" :value="level">{{ level }}</option>
        </select>
      </label>
    </div>
  </div>
  <button v-if="study && study.classes.length > 2" class="link" @click="$emit('arrange')">
    Put the outcome’s categories in order, or merge them…
  </button>
  <div class="stack" role="group" aria-label="Rows">
    <h2>Rows</h2>
    <div class="form">
      <label>
        <span>In groups by</span>
        <span class="row">
          <ColumnSelect
            aria-label="In groups by"
            :model-value="plan.group"
            :columns="others"
            @update:model-value="setRole('group', $event)"
          />
          <HintTip
            about="groups"
            text="Pupils of one school, or visits of one patient, resemble each other. Standard errors then allow for that (cluster-robust)."
          />
        </span>
      </label>
      <label>
        <span>Weighed by</span>
        <span class="row">
          <ColumnSelect
            aria-label="Weighed by"
            :model-value="plan.weight"
            :columns="numbers"
            @update:model-value="setRole('weight', $event)"
          />
          <HintTip
            about="weights"
            text="A count says how many times its row stands. Survey weights only say how much each row matters, and are rescaled to average 1."
          />
        </span>
      </label>
      <label v-if="plan.weight !== null">
        <span>These weights are</span>
        <span v-if="study?.weighting === 'survey' && !plan.surveyWeights"
          >Survey weights, since some are not whole</span
        >
        <select
          v-else
          :value="plan.surveyWeights"
          @change="act('study.changePlan', { surveyWeights: !plan.surveyWeights })"
        >
          <option :value="false">Counts of rows</option>
          <option :value="true">Survey weights</option>
        </select>
      </label>
    </div>
  </div>
</template>

<style scoped>
.form {
  grid-template-columns: 140px minmax(0, 1fr);
}

.form select {
  width: 220px;
}
</style>
