name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # `cargo install --git` can't clone a shallow checkout.
          fetch-depth: 0
      - run: .ci/run
        env:
          CHROMIUM: /usr/bin/google-chrome

  # What a change of the compiler does to the cards: the old and the new program on the same input.
  cards:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Build the old and the new compiler
        run: |
          git worktree add --detach "$RUNNER_TEMP/base" "$BASE"
          cargo install --locked --path "$RUNNER_TEMP/base/cli" --root "$RUNNER_TEMP/old" --target-dir target
          cargo install --locked --path cli --root "$RUNNER_TEMP/new" --target-dir target
      - name: Fetch the cards
        run: |
          "$RUNNER_TEMP/new/bin/cardc" fetch
      - name: Compare and report
        run: |
          "$RUNNER_TEMP/old/bin/cardc" compile oracle --out "$RUNNER_TEMP/before"
          status=0
          "$RUNNER_TEMP/new/bin/cardc" diff "$RUNNER_TEMP/before" oracle --format markdown --fail-on regression \
            >> "$GITHUB_STEP_SUMMARY" || status=$?
          "$RUNNER_TEMP/new/bin/cardc" report oracle --format markdown >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
