<script setup lang="ts">
import { computed, ref } from 'vue';
import type { Board } from '@shared/labelling/themes/board';
import type { OpenProject } from '@shared/messages/project';
import { MOST_THEMES } from '@shared/themes/request';
import PopoverPanel from '../../common/PopoverPanel.vue';
import ColumnSelect from '../../compare/setup/ColumnSelect.vue';

const { open, board } = defineProps<{ open: OpenProject; board: Board }>();
const emit = defineEmits<{ find: [wanted: { column: string; count: number | null }] }>();
const texts = computed(() => open.columns.filter(({ kind }) => kind === 'text'));
const column = ref<string | null>(board.column);
const count = ref<number | ''>('');
const isOpen = ref(false);

function find(): void {
  emit('find', { column: column.value ?? board.column, count: count.value === '' ? null : count.value });
  isOpen.value = false;
}
</script>

<template>
  <PopoverPanel v-model:open="isOpen" label="Options">
    <form class="stack" @submit.prevent="find">
      <div class="form">
        <label v-if="texts.length > 1">
          <span>Column</span>
          <ColumnSelect v-model="column" :columns="texts" prompt="Choose a column" />
        </label>
        <label>
          <span>Number of themes</span>
          <input v-model="count" type="number" min="2" :max="MOST_THEMES" placeholder="Automatic" />
        </label>
      </div>
      <p class="muted small">New themes take the place of these. Categories and labels stay.</p>
      <div><button class="button">Find themes again</button></div>
    </form>
  </PopoverPanel>
</template>
