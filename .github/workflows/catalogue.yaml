# Each week, prove the new releases of the stock charts, and propose their contracts.
name: Catalogue
on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
jobs:
  update:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: make tools

      - name: Prove the newer charts
        env:
          BUNDLER_HELM: .tools/helm4/bin/helm
        # Exit 1 means that a route or a stock value died, which the pull request is there to show.
        run: .venv/bin/bundler registry update --data . --pull > "$RUNNER_TEMP/report" || [ $? -eq 1 ]

      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          [ -n "$(git status --porcelain recipes)" ] || exit 0
          make generated
          git switch --create catalogue-update
          git add --all
          git -c user.name=github-actions -c user.email=github-actions@users.noreply.github.com \
            commit --message "Prove the new chart releases"
          git push --force origin HEAD
          { echo '```'; cat "$RUNNER_TEMP/report"; echo '```'; } > "$RUNNER_TEMP/body"
          gh pr create --title "Prove the new chart releases" --body-file "$RUNNER_TEMP/body" ||
            gh pr edit --body-file "$RUNNER_TEMP/body"
