<script setup lang="ts">
import { computed } from 'vue';
import type { Note } from '@shared/note';
import CalloutNote from '../../common/CalloutNote.vue';

const { notes } = defineProps<{ notes: Note[] }>();
const firth = computed(() => notes.find(({ code }) => code === 'firth'));
const causes = computed(() => notes.filter(({ code }) => code === 'separation'));
const others = computed(() => notes.filter(({ code }) => code !== 'firth' && code !== 'separation'));
</script>

<template>
  <CalloutNote v-if="firth" tone="warning">
    <p>{{ firth.message }}</p>
    <ul>
      <li v-for="{ message } in causes" :key="message">{{ message }}</li>
    </ul>
  </CalloutNote>
  <CalloutNote v-if="others.length > 0">
    <p v-for="{ message } in others" :key="message">{{ message }}</p>
  </CalloutNote>
</template>

<style scoped>
ul {
  padding-inline-start: var(--space-2);
}
</style>
