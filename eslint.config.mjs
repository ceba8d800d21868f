import js from '@eslint/js';
import prettier from 'eslint-config-prettier';
import vue from 'eslint-plugin-vue';
import globals from 'globals';
import ts from 'typescript-eslint';

const node = { group: ['node:*'], message: 'This layer does not run on Node.' };
const electron = { regex: '^electron$', message: 'Only electron/main and the preload may use Electron.' };
const page = {
  regex: '^(vue|pinia|chart\\.js)$|^@renderer/|\\.\\./renderer/',
  message: 'Only renderer/ is the page.',
};
const engine = { regex: '^@engine/|\\.\\./electron/', message: 'Reach the engine through the message map.' };
const hosts = { regex: '\\.\\./(main|cli|browser|host)/', message: 'The engine does not know its host.' };

const layer = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

export default ts.config(
  { ignores: ['out', 'dist', 'test-results', 'shared/kernel/compiled.ts'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  { files: ['renderer/**', 'test/journeys/**', 'bench/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['test/**', 'bench/**/*.journey.ts'],
    rules: { '@typescript-eslint/no-explicit-any': 'off', '@typescript-eslint/no-non-null-assertion': 'off' },
  },
  // AssemblyScript has no type-only imports.
  { files: ['shared/kernel/assembly/**'], rules: { '@typescript-eslint/consistent-type-imports': 'off' } },
  layer(['shared/**'], node, electron, page, engine),
  layer(['renderer/**'], node, electron, engine),
  layer(['electron/engine/**'], electron, page, hosts),
  layer(['electron/cli/**', 'electron/browser/**', 'electron/host/**'], electron, page),
  layer(['electron/main/**', 'electron/preload/**'], page),
);
