<script setup lang="ts" generic="Id extends string">
import { TabsContent, TabsList, TabsRoot, TabsTrigger } from 'reka-ui';

/** The default slot is the chosen tab's panel. */
defineProps<{ label: string; tabs: readonly { id: Id; title: string }[] }>();
const chosen = defineModel<Id>({ required: true });
</script>

<template>
  <TabsRoot v-model="chosen" class="stack loose">
    <TabsList class="tabs" :aria-label="label">
      <TabsTrigger v-for="{ id, title } in tabs" :key="id" class="tab" :value="id">{{ title }}</TabsTrigger>
    </TabsList>
    <TabsContent :key="chosen" class="stack loose" :value="chosen"><slot /></TabsContent>
  </TabsRoot>
</template>

<style scoped>
.tabs {
  display: flex;
  flex-wrap: wrap;
  gap: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
}

.tab {
  height: 32px;
  margin-bottom: -1px;
  border-bottom: 2px solid transparent;
  color: var(--text-muted);
  font-weight: 500;
}

.tab:focus-visible {
  border-radius: 2px;
  outline-offset: 3px;
}

.tab:hover {
  color: var(--text);
}

.tab[aria-selected='true'] {
  border-color: var(--accent);
  color: var(--text);
}
</style>
