<script setup lang="ts">
import { computed } from 'vue';
import type { Setup } from '@shared/compare/setup';
import type { OpenProject } from '@shared/messages/project';
import { plural } from '@shared/words/format';
import PopoverPanel from '../../common/PopoverPanel.vue';
import { useAct } from '../../engine/use-act';
import { useFitting } from '../fitting';
import ColumnPicker from './ColumnPicker.vue';
import ColumnSelect from './ColumnSelect.vue';
import FitOptions from './FitOptions.vue';

const { setup } = defineProps<{ open: OpenProject; setup: Setup }>();
const act = useAct();
const fitting = useFitting();
const ticked = computed(() => setup.columns.filter((column) => column.ticked).length);
const setTarget = (column: string | null) => column !== null && act('project.setTarget', { column });
</script>

<template>
  <div class="toolbar">
    <label class="field">
      Predict
      <ColumnSelect
        aria-label="Column to predict"
        :model-value="open.target?.name ?? null"
        :columns="open.columns"
        prompt="Choose a column"
        :disabled="fitting.running"
        @update:model-value="setTarget"
      />
    </label>
    <template v-if="!setup.obstacle">
      from
      <PopoverPanel :label="plural(ticked, 'column')" :width="420">
        <ColumnPicker :columns="setup.columns" />
      </PopoverPanel>
    </template>
    <span class="end" />
    <PopoverPanel label="Options" align="end" :width="440">
      <FitOptions :open="open" :setup="setup" />
    </PopoverPanel>
    <button
      class="button primary"
      :disabled="fitting.running || setup.obstacle !== null"
      @click="fitting.fit"
    >
      Fit
    </button>
  </div>
</template>
