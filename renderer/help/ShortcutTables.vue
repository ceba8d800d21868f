<script setup lang="ts">
import { onMac } from '../host/keys';
import { keyTables } from './key-tables';

const written = (keys: string) => keys.replace('CmdOrCtrl', onMac ? '⌘' : 'Ctrl');
</script>

<template>
  <div>
    <h3>Keyboard shortcuts</h3>
    <p><kbd>Tab</kbd> reaches every control, and <kbd>Esc</kbd> closes a panel or dialog.</p>
    <template v-for="{ title, lines } in keyTables" :key="title">
      <h4>{{ title }}</h4>
      <table :aria-label="title">
        <thead>
          <tr>
            <th>Keys</th>
            <th>What they do</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[keys, does] in lines" :key="does">
            <td>
              <span class="row wrap">
                <kbd v-for="key in keys" :key>{{ written(key) }}</kbd>
              </span>
            </td>
            <td>{{ does }}</td>
          </tr>
        </tbody>
      </table>
    </template>
  </div>
</template>
