<script setup lang="ts">
import type { ColumnChoice } from '@shared/compare/setup';
import ColumnTicks from '../../common/ColumnTicks.vue';
import { useAct } from '../../engine/use-act';

defineProps<{ columns: ColumnChoice[] }>();
const act = useAct();
const tick = (some: ColumnChoice[], ticked: boolean) =>
  act('compare.tick', { columns: some.map(({ name }) => name), ticked });
</script>

<template>
  <ColumnTicks label="Columns to learn from" :columns @tick="tick">
    <template #link>
      <button class="link" @click="act('compare.changeSettings', { ticked: null })">Advised</button>
    </template>
  </ColumnTicks>
</template>
