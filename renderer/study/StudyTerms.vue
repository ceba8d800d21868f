<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import type { StudyPlan } from '@shared/project/schemas/study-plan';
import type { StudyColumnChoice } from '@shared/study/setup';
import ClippedName from '../common/ClippedName.vue';
import IconButton from '../common/IconButton.vue';
import ColumnSelect from '../compare/setup/ColumnSelect.vue';
import { useAct } from '../engine/use-act';

const { plan, columns } = defineProps<{ plan: StudyPlan; columns: StudyColumnChoice[] }>();
const act = useAct();
const inModel = computed(() =>
  columns.filter(({ name, crosses }) => crosses && plan.blocks.flat().includes(name)),
);
const numbers = computed(() => inModel.value.filter(({ kind }) => kind !== 'category'));

function toggleCurve(name: string): void {
  const others = plan.curves.filter((other) => other !== name);
  void act('study.changePlan', { curves: others.length < plan.curves.length ? others : [...others, name] });
}

/** A pair joins the model as soon as it is whole. */
const first = ref<string | null>(null);
const second = ref<string | null>(null);
watch([first, second], ([one, other]) => {
  if (one === null || other === null) return;
  void act('study.changePlan', { interactions: [...plan.interactions, [one, other]] });
  first.value = second.value = null;
});
const besides = (chosen: string | null) => inModel.value.filter(({ name }) => name !== chosen);
const removeInteraction = (place: number) =>
  act('study.changePlan', { interactions: plan.interactions.filter((_, at) => at !== place) });
</script>

<template>
  <div v-if="inModel.length > 1" class="stack" role="group" aria-label="Interactions">
    <h2>Interactions</h2>
    <p class="muted">Let one column’s odds ratio depend on another column.</p>
    <div v-for="(pair, at) in plan.interactions" :key="pair.join()" class="row">
      <ClippedName :name="pair.join(' × ')" />
      <IconButton
        class="end"
        :label="`Remove ${pair.join(' × ')}`"
        :icon="X"
        @click="removeInteraction(at)"
      />
    </div>
    <div class="pair row">
      <ColumnSelect
        v-model="first"
        aria-label="First column"
        :columns="besides(second)"
        prompt="Choose a column"
      />
      ×
      <ColumnSelect
        v-model="second"
        aria-label="Second column"
        :columns="besides(first)"
        prompt="and another"
      />
    </div>
  </div>
  <div v-if="numbers.length > 0" class="stack" role="group" aria-label="Curves">
    <h2>Curves</h2>
    <p class="muted">Let a number’s link bend (a spline), in place of a straight line.</p>
    <label v-for="{ name } in numbers" :key="name" class="row">
      <input
        type="checkbox"
        :checked="plan.curves.includes(name)"
        :aria-label="name"
        @change="toggleCurve(name)"
      />
      <ClippedName :name />
    </label>
  </div>
  <p v-if="inModel.length < 2 && numbers.length === 0" class="muted">
    A curve needs a number column in the model, and an interaction needs two columns.
  </p>
</template>

<style scoped>
.pair select {
  flex: 1;
  width: 0;
}
</style>
