<script setup lang="ts">
import { computed, ref } from 'vue';
import type { ColumnChoice } from '@shared/compare/setup';
import type { StudyPlan } from '@shared/project/schemas/study-plan';
import type { StudyColumnChoice } from '@shared/study/setup';
import HintTip from '../common/HintTip.vue';
import ColumnTicks from '../common/ColumnTicks.vue';
import { useAct } from '../engine/use-act';
import { useProject } from '../stores/project';

const { plan, columns } = defineProps<{ plan: StudyPlan; columns: StudyColumnChoice[] }>();
const act = useAct();
const blockOf = computed(
  () => new Map(plan.blocks.flatMap((block, at) => block.map((name) => [name, at] as const))),
);
const project = useProject();
/** Computed columns stand first: they were made for the model, and would lie behind all of a survey's items. */
const choices = computed(() => {
  const made = new Set(project.open?.columns.flatMap(({ name, isComputed }) => (isComputed ? name : [])));
  return columns
    .map((column): ColumnChoice => ({ ...column, ticked: blockOf.value.has(column.name) }))
    .sort((a, b) => Number(made.has(b.name)) - Number(made.has(a.name)));
});
const inBlocks = ref(plan.blocks.length > 1);

const place = (names: string[], block: number | null) => act('study.place', { columns: names, block });
const tick = (some: ColumnChoice[], ticked: boolean) =>
  place(
    some.filter((column) => column.ticked !== ticked).map(({ name }) => name),
    ticked ? Math.max(0, plan.blocks.length - 1) : null,
  );

function setInBlocks(wanted: boolean): void {
  inBlocks.value = wanted;
  if (!wanted) void place(plan.blocks.flat(), 0);
}
</script>

<template>
  <ColumnTicks label="Columns in the model" :columns="choices" @tick="tick">
    <template v-if="inBlocks" #beside="{ column }">
      <select
        v-if="column.ticked"
        :aria-label="`Block of ${column.name}`"
        :value="blockOf.get(column.name)"
        @change="place([column.name], Number(($event.target as HTMLSelectElement).value))"
      >
        <option v-for="number in plan.blocks.length + 1" :key="number" :value="number - 1">
          Block {{ number }}
        </option>
      </select>
    </template>
  </ColumnTicks>
  <div v-if="blockOf.size > 1" class="row">
    <label class="field">
      <input type="checkbox" :checked="inBlocks" @change="setInBlocks(!inBlocks)" /> Enter the columns in
      blocks
    </label>
    <HintTip
      about="blocks"
      text="Each block is added to those before it, and tested for what it adds: background first, say, and then the columns that you are asking about. All stand on the same rows."
    />
  </div>
</template>
