<script setup lang="ts">
import { computed, watch } from 'vue';
import type { OpenProject } from '@shared/messages/project';
import TabSet from '../common/TabSet.vue';
import ModelInUse from '../compare/ModelInUse.vue';
import NeedsModel from '../compare/NeedsModel.vue';
import { useAnswer } from '../engine/use-answer';
import { useExplain } from './explain-store';
import { tabsFor } from './tabs';

defineProps<{ open: OpenProject }>();
const explain = useExplain();
const { answer: model, pending } = useAnswer('explain.model', () => ({}));
watch(model, (now) => now && explain.follow(now), { flush: 'sync' });
const tabs = computed(() => (model.value ? tabsFor(model.value) : []));
const panel = computed(() => tabs.value.find(({ id }) => id === explain.tab)?.panel);
</script>

<template>
  <div class="screen paged">
    <div class="content">
      <template v-if="model">
        <ModelInUse />
        <TabSet v-model="explain.tab" label="Ways to explain the model" :tabs>
          <component :is="panel" :key="model.key" :model />
        </TabSet>
      </template>
      <NeedsModel
        v-else-if="!pending"
        title="There is no model to explain yet"
        then="This screen then shows which columns matter, and how they move the answer."
      />
    </div>
  </div>
</template>
