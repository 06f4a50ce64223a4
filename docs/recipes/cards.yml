# For a repository of cards: copy this to .github/workflows/cards.yml, and set the three values under `env`.
name: Cards

on:
  pull_request:

permissions:
  contents: read

env:
  # A card file or a folder of them.
  CARDS: cards
  # The set's own keywords. It need not exist.
  KEYWORDS: keywords.yaml
  # The git URL that cardc is installed from, here as a variable of the repository.
  CARDC_GIT: ${{ vars.CARDC_GIT }}

jobs:
  cards:
    runs-on: ubuntu-latest
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - name: Install cardc
        run: cargo install --locked --git "$CARDC_GIT" cardc
      - name: Compile the cards before and after
        run: |
          # Each side has its own keywords, so that a change to a definition shows on the cards that use it.
          compile() {
            keywords=()
            if [ -f "$KEYWORDS" ]; then keywords=(--keywords "$KEYWORDS"); fi
            if [ -e "$CARDS" ]; then cardc compile "$CARDS" "${keywords[@]}" --out "$1"; else echo '[]' | cardc compile - --out "$1"; fi
          }
          git worktree add --detach "$RUNNER_TEMP/base" "$BASE"
          (cd "$RUNNER_TEMP/base" && compile "$RUNNER_TEMP/before")
          compile "$RUNNER_TEMP/after"
      - name: Annotate, compare and report
        run: |
          keywords=()
          if [ -f "$KEYWORDS" ]; then keywords=(--keywords "$KEYWORDS"); fi
          # Status 1 says that some card doesn't compile. Only a regression fails the job.
          cardc check "$CARDS" "${keywords[@]}" --format github || [ $? = 1 ]
          status=0
          cardc diff "$RUNNER_TEMP/before" "$RUNNER_TEMP/after" --format markdown --fail-on regression \
            >> "$GITHUB_STEP_SUMMARY" || status=$?
          cardc report "$CARDS" "${keywords[@]}" --format markdown >> "$GITHUB_STEP_SUMMARY"
          exit "$status"
