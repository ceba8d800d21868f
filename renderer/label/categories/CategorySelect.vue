<script setup lang="ts">
import { watchEffect } from 'vue';
import { useProject } from '../../stores/project';

/** One of the target's categories. Null is `prompt`. */
defineProps<{ prompt: string; except?: string }>();
const chosen = defineModel<string | null>({ required: true });
const project = useProject();

watchEffect(() => {
  if (!project.categories.some(({ name }) => name === chosen.value)) chosen.value = null;
});
</script>

<template>
  <select v-model="chosen">
    <option :value="null">{{ prompt }}</option>
    <option
      v-for="{ name } in project.categories.filter(({ name }) => name !== except)"
      :key="name"
      :value="name"
    >
      {{ name }}
    </option>
  </select>
</template>
