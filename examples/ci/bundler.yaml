# Save this as .github/workflows/bundler.yaml. It expects your cluster files in clusters/, what
# `bundler build` makes of them in out/, and a requirements.txt that pins bundler.
name: bundler
on: pull_request
permissions:
  contents: read
  pull-requests: write
concurrency:
  group: bundler-${{ github.ref }}
  cancel-in-progress: true
env:
  CLUSTERS: clusters
  OUTPUT: out
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          # HEAD is the pull request as merged, and its first parent is the base branch.
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: azure/setup-helm@v4
      - run: pip install --requirement requirements.txt

      - name: Check that the output is up to date
        run: bundler build -c "$CLUSTERS" -o "$OUTPUT" --check

      - name: Say what changes
        # Exit 1 only means that something differs.
        run: |
          bundler diff HEAD^1 HEAD --path "$OUTPUT" --pull --format markdown \
            > "$RUNNER_TEMP/diff.md" || [ $? -eq 1 ]
          cat "$RUNNER_TEMP/diff.md" >> "$GITHUB_STEP_SUMMARY"

      - name: Comment on the pull request
        # A fork's token cannot write. The job's summary has the same text.
        if: github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          MARK: <!-- bundler diff -->
        # All workflows comment as one bot, so ours is known by its mark.
        run: |
          { echo "$MARK"; cat "$RUNNER_TEMP/diff.md"; } > "$RUNNER_TEMP/comment.md"
          issues="repos/$GITHUB_REPOSITORY/issues"
          gh api --paginate "$issues/$NUMBER/comments" > "$RUNNER_TEMP/comments.json"
          own=$(jq --slurp '[.[][] | select(.user.login == "github-actions[bot]")
            | select(.body | startswith(env.MARK))][0].id // empty' "$RUNNER_TEMP/comments.json")
          if [ -n "$own" ]; then
            gh api --method PATCH "$issues/comments/$own" --field "body=@$RUNNER_TEMP/comment.md"
          else
            gh api "$issues/$NUMBER/comments" --field "body=@$RUNNER_TEMP/comment.md"
          fi
