<script setup lang="ts">
import ModalDialog from '../common/ModalDialog.vue';
import { useQuestion } from '../stores/question';

const question = useQuestion();
</script>

<template>
  <ModalDialog v-if="question.current" :title="question.current.title" @close="question.current.answer(null)">
    <p>{{ question.current.message }}</p>
    <template #actions>
      <button class="button" @click="question.current.answer(null)">Cancel</button>
      <button
        v-for="({ value, label }, index) in question.current.choices"
        :key="value"
        class="button"
        :class="{ primary: index === question.current.choices.length - 1 }"
        :autofocus="index === question.current.choices.length - 1"
        @click="question.current.answer(value)"
      >
        {{ label }}
      </button>
    </template>
  </ModalDialog>
</template>
