<script setup lang="ts">
import EmptyState from '../common/EmptyState.vue';
import { useNavigation } from '../stores/navigation';
import { useProject } from '../stores/project';
import { useFitting } from './fitting';

/** Stands in for a screen that works from a model, and leads to the step that comes next. */
defineProps<{ title: string; then: string }>();
const project = useProject();
const navigation = useNavigation();
const fitting = useFitting();
</script>

<template>
  <EmptyState v-if="fitting.running" title="The model is being fitted" :message="then" />
  <EmptyState
    v-else-if="project.needsLabels"
    :title
    :message="`Label some rows, and fit a model to them on Compare. ${then}`"
  >
    <button class="button primary" @click="navigation.go('label')">Label rows</button>
  </EmptyState>
  <EmptyState v-else :title :message="`Fit one on Compare. ${then}`">
    <button class="button primary" @click="navigation.go('compare')">Go to Compare</button>
  </EmptyState>
</template>
