<script setup lang="ts">
/** With `prompt`, a column must be chosen. Otherwise "None" is a choice too. */
defineProps<{ columns: readonly { name: string }[]; prompt?: string }>();
const chosen = defineModel<string | null>({ required: true });
</script>

<template>
  <select v-model="chosen">
    <option v-if="!prompt" :value="null">None</option>
    <option v-else-if="chosen === null" :value="null" disabled>{{ prompt }}</option>
    <option v-for="{ name } in columns" :key="name" :value="name">{{ name }}</option>
  </select>
</template>
