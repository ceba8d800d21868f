<script setup lang="ts">
import { computed, ref } from 'vue';
import type { CategorySetup } from '@shared/project/schemas/labels';
import { quoted } from '@shared/words/format';
import CategoryName from '../../common/CategoryName.vue';
import ModalDialog from '../../common/ModalDialog.vue';
import SeveralSwitch from '../../common/SeveralSwitch.vue';
import { useAct } from '../../engine/use-act';
import { useProject } from '../../stores/project';
import CategoryForm from './CategoryForm.vue';

const { categories } = defineProps<{ column: string; categories: CategorySetup[] }>();
const emit = defineEmits<{ close: [] }>();
const act = useAct();
const project = useProject();
const wanted = ref('');
const newName = ref('');
const chosen = computed(() => categories.find(({ name }) => name === wanted.value) ?? categories.at(0));

/** The last merge or deletion, for as long as it is the step that Undo takes back. */
const undoNotice = ref<{ words: string; revision?: number } | null>(null);

function follow(name: string, words: string | null): void {
  wanted.value = name;
  undoNotice.value = words === null ? null : { words, revision: project.open?.revision };
}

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
            <button class="entry row name" :aria-current="name === chosen?.name" @click="wanted = name">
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
        @renamed="follow"
        @close="emit('close')"
      />
      <p v-else class="muted">Add the categories that you know of now. More can join at any time.</p>
    </div>
    <SeveralSwitch :column="column" :separator="project.separator" />
    <template #actions>
      <p class="undo-notice" role="status">
        <template v-if="undoNotice && undoNotice.revision === project.open?.revision">
          {{ undoNotice.words }}
          <button class="link" @click="act('project.move', { direction: 'undo' })">Undo</button>
        </template>
      </p>
      <button class="button primary" @click="emit('close')">Done</button></template
    >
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

.undo-notice {
  flex: 1;
}

.names {
  height: 280px;
  overflow: auto;
}

.name {
  height: var(--control-height);
  padding: 0 var(--space-half) 0 var(--space-1);
  outline-offset: -2px;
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
