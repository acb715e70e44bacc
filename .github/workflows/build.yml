name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  scripts:
    name: Scripts
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - name: Install the linters and type checkers
        run: |
          pipx install ruff mypy
          npm install --global @biomejs/biome@2.6.11 typescript@7.1.2
      - run: .ci/lint
  build:
    name: ${{ matrix.os }}, Java ${{ matrix.java }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        java: ['17', '25']
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - uses: actions/setup-python@v5
        with:
          python-version: '3.12'
      - name: Install the referee
        run: python -m pip install chess
      - name: Test, and build the packages
        run: mvn -B -Ppackages verify
        env:
          THRICE_PYTHON: python
      # An uploaded folder would lose its modes and links.
      - name: Pack the image
        run: tar -czf "engine/target/thrice-image-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C engine/target/image .
      - uses: actions/upload-artifact@v4
        with:
          name: thrice-${{ matrix.os }}-java-${{ matrix.java }}
          path: |
            engine/target/*.tar.gz
            engine/target/*.zip
            engine/target/*.deb
            engine/target/*.jar
