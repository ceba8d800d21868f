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

/** The folders of shared/. Each may import only from the lines above its own, so there can be no circle. */
const sharedOrder = [
  ['arrays', 'clamp', 'limits', 'note', 'problem', 'sum'],
  ['random', 'words'],
  ['table'],
  ['meaning'],
  ['kernel'],
  ['reading', 'crosstab'],
  ['terms'],
  ['likeness'],
  ['model'],
  ['effects', 'formula'],
  ['project'],
  ['export', 'themes'],
  ['grid'],
  ['matching'],
  ['sample'],
  ['rules'],
  ['study'],
  ['chapter'],
  ['evaluation'],
  ['fits'],
  ['compare'],
  ['labelling', 'prediction', 'explanation'],
  ['people'],
  ['incoming', 'report'],
  ['messages'],
];

const sharedLayer = (files, ...patterns) => {
  const alias = { regex: '^@shared/', message: 'Inside shared/, import by a relative path.' };
  return layer(files, node, electron, page, engine, alias, ...patterns);
};

/** A file so many folders deep leaves its own folder by as many `../`. */
const orderRules = sharedOrder.flatMap((folders, line) => {
  const above = sharedOrder.slice(0, line).flat().join('|');
  return [1, 2, 3, 4].map((depth) =>
    sharedLayer(
      folders.map((folder) => `shared/${folder}/${'*/'.repeat(depth - 1)}*`),
      {
        regex: `^(\\.\\./){${depth}}(?!(${above})(/|$))`,
        message: 'A folder of shared/ imports only from those above it in sharedOrder (eslint.config.mjs).',
      },
    ),
  );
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
  sharedLayer(['shared/**'], {
    regex: '^\\.',
    message: 'List this folder in sharedOrder (eslint.config.mjs).',
  }),
  orderRules,
  layer(['renderer/**'], node, electron, engine),
  layer(['electron/engine/**', 'electron/encoder/**'], electron, page, hosts),
  layer(['electron/cli/**', 'electron/browser/**', 'electron/host/**'], electron, page),
  layer(['electron/main/**', 'electron/preload/**'], page),
);
