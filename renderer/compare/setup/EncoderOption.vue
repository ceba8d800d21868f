<script setup lang="ts">
import { ref, useTemplateRef } from 'vue';
import { encoderFiles } from '@shared/messages/meaning';
import { quoted } from '@shared/words/format';
import HintTip from '../../common/HintTip.vue';
import { ask } from '../../engine/ask';
import { useAct } from '../../engine/use-act';
import { useAnswer } from '../../engine/use-answer';
import { host } from '../../host';
import { useNotices } from '../../stores/notices';

const act = useAct();
const notices = useNotices();
const { answer: encoders } = useAnswer('meaning.encoders', () => ({}));
const picker = useTemplateRef('picker');
const adding = ref(false);

const use = ({ target }: Event) => act('meaning.useEncoder', { id: (target as HTMLSelectElement).value });

/** A folder may hold many forms of its model, so only the files that are needed are handed over. */
async function add(files: File[]): Promise<void> {
  const [name] = files[0].webkitRelativePath.split('/');
  const at = (path: string) => files.find((file) => file.webkitRelativePath === `${name}/${path}`);
  const give = (file: File | undefined) => file && host.giveFile(file);
  const settings: Record<string, string | undefined> = {};
  for (const path of encoderFiles.settings) settings[path] = await at(path)?.text();
  const model = await give(encoderFiles.models.map(at).find(Boolean));
  const tokenizer = await give(at(encoderFiles.tokenizer));
  await ask('meaning.addEncoder', { name, model, tokenizer, settings });
}

async function onPicked({ target }: Event): Promise<void> {
  const input = target as HTMLInputElement;
  const files = [...(input.files ?? [])];
  input.value = '';
  if (files.length === 0) return;
  adding.value = true;
  await notices.attempt(() => add(files)).finally(() => (adding.value = false));
}
</script>

<template>
  <template v-if="encoders">
    <label>
      <span>Read meaning with</span>
      <span class="row">
        <select :value="encoders.inUse" aria-label="Read meaning with" :disabled="adding" @change="use">
          <option v-for="({ id, name }, at) in encoders.known" :key="id" :value="id">
            {{ at === 0 ? 'Built-in (English)' : name }}
          </option>
        </select>
        <HintTip
          about="the encoder"
          text="A sentence encoder lets texts that share no word count as alike. The built-in one knows English. For another language, download an encoder and choose its folder; Help has the steps."
        />
      </span>
    </label>
    <span />
    <span class="row">
      <button class="button" :disabled="adding" @click="picker?.click()">
        {{ adding ? 'Trying it…' : 'Choose an encoder’s folder…' }}
      </button>
      <input ref="picker" type="file" webkitdirectory hidden @change="onPicked" />
    </span>
    <template v-if="encoders.missing">
      <span />
      <span class="missing muted">
        This project used {{ quoted(encoders.missing) }}, which is not on this computer.
      </span>
    </template>
  </template>
</template>

<style scoped>
.missing {
  max-width: 230px;
}
</style>
