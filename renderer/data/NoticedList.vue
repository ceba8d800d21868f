<script setup lang="ts">
import type { Output } from '@shared/messages';
import { useAct } from '../engine/use-act';
import TickGroupOffer from '../label/categories/TickGroupOffer.vue';
import { useNavigation } from '../stores/navigation';

defineProps<{ notes: Output<'data.notes'>; rereadable: boolean }>();
const act = useAct();
const navigation = useNavigation();
</script>

<template>
  <ul class="noticed plain-list" aria-label="What was noticed" tabindex="0">
    <li v-for="({ message, fixes }, at) in notes.sheet" :key="`sheet ${at}`">
      {{ message }}
      <button
        v-for="{ label, options } in rereadable ? fixes : []"
        :key="label"
        class="link"
        @click="act('data.reread', { options })"
      >
        {{ label }}
      </button>
    </li>
    <li v-for="({ message, fixes, row, column = '' }, at) in notes.columns" :key="at">
      {{ message }}
      <button v-if="row !== undefined" class="link" @click="navigation.showRow(row, column)">
        Go to row
      </button>
      <button
        v-for="{ label, rule } in fixes"
        :key="label"
        class="link"
        @click="act('data.changeRule', { column, rule })"
      >
        {{ label }}
      </button>
    </li>
    <li v-for="group in notes.tickGroups" :key="`ticks ${group.columns[0][0]}`"><TickGroupOffer :group /></li>
  </ul>
</template>

<style scoped>
.noticed {
  flex: none;
  max-height: 22vh;
  padding: var(--space-half) var(--space-2);
  overflow-y: auto;
  border-bottom: 1px solid var(--line);
  outline-offset: -2px;
  background: var(--warning-soft);
}

li {
  padding-block: 3px;
}

.link {
  margin-inline: var(--space-half) var(--space-1);
}
</style>
