name: Application

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build runs on systems at least as new as the one that built it.
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install Qt's system libraries
        if: runner.os == 'Linux'
        run: >-
          sudo apt-get update && sudo apt-get install -y xvfb fonts-noto-cjk libegl1 libgl1 libdbus-1-3 libfontconfig1
          libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress -y

      - run: python packaging/build.py

      - name: Smoke-test the archive
        if: runner.os == 'Linux'
        run: |
          mkdir "$RUNNER_TEMP/应用 程序"
          tar -xf dist/*-linux.tar.gz -C "$RUNNER_TEMP/应用 程序"
          xvfb-run -a python packaging/smoke_test.py "$RUNNER_TEMP/应用 程序/lse-studio/lse"
      - name: Smoke-test the installer
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\应用 程序"
          Start-Process -Wait (Get-Item dist\*-setup.exe) "/VERYSILENT /SUPPRESSMSGBOXES /CURRENTUSER /DIR=`"$folder`""
          python packaging\smoke_test.py "$folder\lse.exe" "$folder\LSE Studio.exe"
      - name: Smoke-test the bundle
        if: runner.os == 'macOS'
        run: |
          python packaging/smoke_test.py "dist/LSE Studio.app/Contents/MacOS/lse"
          codesign --verify --deep "dist/LSE Studio.app"

      - uses: actions/upload-artifact@v4
        with:
          name: lse-studio-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*-linux.tar.gz
            dist/*-setup.exe
            dist/*.dmg
            dist/*.whl
