<script setup lang="ts">
import { computed, ref } from 'vue';
import type { CategorySetup } from '@shared/labelling/records';
import { quoted } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import ModalDialog from '../../common/ModalDialog.vue';
import { useAct } from '../../engine/use-act';
import CategoryForm from './CategoryForm.vue';

const { categories } = defineProps<{ column: string; categories: CategorySetup[] }>();
const emit = defineEmits<{ close: [] }>();
const act = useAct();
const wanted = ref('');
const newName = ref('');
const chosen = computed(() => categories.find(({ name }) => name === wanted.value) ?? categories.at(0));

async function add(): Promise<void> {
  const name = newName.value.trim();
  newName.value = '';
  if ((await act('label.addCategories', { names: [name] })) !== undefined) wanted.value = name;
}
</script>

<template>
  <ModalDialog :title="`Categories of ${quoted(column)}`" :width="720" @close="emit('close')">
    <div class="panes">
      <div class="stack">
        <form class="row" @submit.prevent="add">
          <input v-model="newName" aria-label="New category" placeholder="New category" autofocus />
          <button class="button" :disabled="newName.trim() === ''">Add</button>
        </form>
        <ul class="plain-list names">
          <li v-for="{ name, key } in categories" :key="name">
            <button class="row name" :aria-current="name === chosen?.name" @click="wanted = name">
              <CategoryName :name="name" /> <kbd v-if="key" class="end">{{ key }}</kbd>
            </button>
          </li>
        </ul>
      </div>
      <CategoryForm
        v-if="chosen"
        :key="chosen.name"
        :column="column"
        :category="chosen"
        @renamed="wanted = $event"
        @close="emit('close')"
      />
      <p v-else class="muted">Add the categories that you know of now. More can join at any time.</p>
    </div>
    <template #actions><button class="button primary" @click="emit('close')">Done</button></template>
  </ModalDialog>
</template>

<style scoped>
.panes {
  display: grid;
  grid-template-columns: 230px minmax(0, 1fr);
  gap: var(--space-3);
}

input {
  flex: 1;
}

.names {
  height: 280px;
  overflow: auto;
}

.name {
  width: 100%;
  height: var(--control-height);
  padding-inline: var(--space-1) var(--space-half);
  border-radius: var(--radius);
  outline-offset: -2px;
}

.name:hover {
  background: var(--hover);
}

.name[aria-current='true'] {
  background: var(--accent-soft);
}

@media (width < 700px) {
  .panes {
    grid-template-columns: minmax(0, 1fr);
  }

  .names {
    height: auto;
    max-height: 112px;
  }
}
</style>
