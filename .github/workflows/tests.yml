name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      # Without these two, the tests that need them would be skipped.
      - name: Fetch Electron, and check that the build fetched the encoder
        run: npx install-electron && test -d out/encoder/onnx
      # Ubuntu keeps user namespaces from programs that it does not know, and Electron's sandbox needs them.
      - name: Allow Electron's sandbox
        if: runner.os == 'Linux'
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm run lint
      - run: npm run types
      - run: npm test
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: failed-journeys-${{ matrix.os }}
          path: test-results
          if-no-files-found: ignore
