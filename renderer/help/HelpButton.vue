<script setup lang="ts">
import { CircleHelp } from '@lucide/vue';
import { useHelp } from './help-store';

const help = useHelp();
</script>

<template>
  <button class="button quiet" @click="help.open()"><CircleHelp aria-hidden="true" /> Help</button>
</template>
