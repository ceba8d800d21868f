<script setup lang="ts">
import { defineAsyncComponent } from 'vue';
import { onMenu } from '../engine/events';
import { useHelp } from './help-store';

const HelpDialog = defineAsyncComponent(() => import('./HelpDialog.vue'));
const help = useHelp();

onMenu('guide', help.openGuide);
onMenu('shortcuts', () => help.open('shortcuts'));
onMenu('glossary', () => help.open('glossary'));
</script>

<template>
  <HelpDialog v-if="help.isOpen" />
</template>
