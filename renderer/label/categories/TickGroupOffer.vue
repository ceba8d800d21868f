<script setup lang="ts">
import { ref } from 'vue';
import type { TickGroup } from '@shared/labelling/tick-groups';
import { listed, plural, quoted } from '@shared/words/format';
import ModalDialog from '../../common/ModalDialog.vue';
import { useAct } from '../../engine/use-act';

/** Offers to make one label column of some yes/no columns. */
const { group } = defineProps<{ group: TickGroup }>();
const act = useAct();
const isAsking = ref(false);
const name = ref(group.name);
const chosen = ref(group.columns.map(([column]) => column));
const allNoIsNone = ref(true);

async function join(): Promise<void> {
  const columns = group.columns.filter(([column]) => chosen.value.includes(column));
  const done = await act('label.joinTicks', { name: name.value, columns, allNoIsNone: allNoIsNone.value });
  if (done !== undefined) isAsking.value = false;
}
</script>

<template>
  <span>
    {{
      listed(
        group.columns.map(([column]) => quoted(column)),
        3,
      )
    }}
    look like one yes/no column for each category.
    <button class="link" @click="isAsking = true">Make one label column of them…</button>
    <Teleport v-if="isAsking" to="body">
      <ModalDialog title="Make one label column" :width="480" @close="isAsking = false">
        <p class="muted">
          Each row gets all the categories that it has a yes for. The columns stay in the sheet, and the model
          never learns from them.
        </p>
        <label class="field">Name <input v-model="name" class="name" autofocus /></label>
        <div class="columns" role="group" aria-label="Categories">
          <label v-for="[column, category] in group.columns" :key="column" class="field" :title="column">
            <input v-model="chosen" type="checkbox" :value="column" />
            <span class="clip">{{ category }}</span>
          </label>
        </div>
        <label v-if="group.allNo > 0" class="field">
          {{ plural(group.allNo, 'row') }} with no in every column:
          <select v-model="allNoIsNone">
            <option :value="true">None of these</option>
            <option :value="false">Not labelled yet</option>
          </select>
        </label>
        <template #actions>
          <button class="button" @click="isAsking = false">Cancel</button>
          <button class="button primary" :disabled="chosen.length < 2" @click="join">Make the column</button>
        </template>
      </ModalDialog>
    </Teleport>
  </span>
</template>

<style scoped>
.name {
  flex: 1;
}

.columns {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-half) var(--space-2);
  max-height: 200px;
  overflow: auto;
}
</style>
