name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  verify:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        include:
          - os: ubuntu-latest
            launcher: target/dist/emberline/bin/emberline
          - os: windows-latest
            launcher: target/dist/emberline/emberline.exe
          - os: macos-latest
            launcher: target/dist/emberline.app/Contents/MacOS/emberline
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Check the format, lint and test
        run: ./mvnw -B verify
      - name: Build and test the web package
        if: runner.os == 'Linux'
        run: ./mvnw -B -Pweb package && ./mvnw -B -Pweb-test
      - name: Build the application
        run: ./mvnw -B -Pdist package
      - name: Export with the application
        run: ${{ matrix.launcher }} export effects/campfire.json --loop --out target/campfire.gif
