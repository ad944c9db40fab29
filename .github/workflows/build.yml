name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven

      - name: Check and test
        if: runner.os == 'Linux'
        run: scripts/test

      # The window's tests need 3D graphics and a large display of their own, which only Xvfb gives a runner.
      - name: Test without the window
        if: runner.os != 'Linux'
        run: mvn -B -ntp --fail-at-end verify -DexcludedGroups=window

      - name: Package
        if: ${{ !cancelled() }}
        id: package
        run: |
          archive=$(scripts/package)
          echo "archive=$archive" >>"$GITHUB_OUTPUT"

      - name: Run the archive's launcher
        if: ${{ !cancelled() && steps.package.outcome == 'success' && runner.os != 'Windows' }}
        env:
          ARCHIVE: ${{ steps.package.outputs.archive }}
        run: |
          tar -xzf "$ARCHIVE" -C "$RUNNER_TEMP"
          "$RUNNER_TEMP/$(basename "$ARCHIVE" .tar.gz)/plumbline" check sample-scenes/playground.scene.json

      - name: Run both launchers for Windows
        if: ${{ !cancelled() && steps.package.outcome == 'success' && runner.os == 'Windows' }}
        shell: cmd
        run: |
          call plumbline.cmd check sample-scenes\playground.scene.json || exit /b 1
          for %%Z in (target\plumbline-*.zip) do (
            tar -xf "%%Z" -C "%RUNNER_TEMP%" || exit /b 1
            call "%RUNNER_TEMP%\%%~nZ\plumbline.cmd" check sample-scenes\playground.scene.json || exit /b 1
          )

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() && steps.package.outcome == 'success' }}
        with:
          name: plumbline-${{ runner.os }}
          path: ${{ steps.package.outputs.archive }}
          if-no-files-found: error
