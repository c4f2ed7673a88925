# Imports and syncs the `sources` of site.yaml, commits the records, and deploys to GitHub Pages.
# Once, before the first run: Settings > Pages > Source: GitHub Actions.
# Anyone can read the Pages site, even if this repository is private.
name: Portfolio

on:
  push:
  pull_request:
  schedule:
    - cron: "23 4 * * *"
  workflow_dispatch:

env:
  # What pip installs. Not the bare name: on a package index, that may be anyone's.
  INSTALL_FROM: "."
  PROFILES: "./profiles"
  TEMPLATES: overrides  # Used if the folder exists.
  CHANGES: portfolio-changes

permissions: {}

concurrency:
  group: portfolio-${{ github.ref }}

jobs:
  check:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install portfolio-gen
        run: |
          if [ -z "$INSTALL_FROM" ]; then
            echo "error: set INSTALL_FROM in the workflow, or delete the file and run" \
              "portfolio-gen init --install-from git+https://HOST/PATH@COMMIT" >&2
            exit 1
          fi
          python -m pip install --quiet -- "$INSTALL_FROM"
      - name: Check the records
        run: portfolio-gen check --profiles "$PROFILES"

  import:
    if: >-
      github.event_name == 'schedule' ||
      github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    permissions:
      contents: read
    strategy:
      fail-fast: false
      matrix:
        shard: [1]  # For more runners, count on: [1, 2, 3, 4].
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
      # Anyone's pull request can read a public repository's caches, so private clones stay out.
      CACHE_CLONES: ${{ secrets.SOURCES_TOKEN == '' || github.event.repository.private }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install portfolio-gen
        run: |
          if [ -z "$INSTALL_FROM" ]; then
            echo "error: set INSTALL_FROM in the workflow, or delete the file and run" \
              "portfolio-gen init --install-from git+https://HOST/PATH@COMMIT" >&2
            exit 1
          fi
          python -m pip install --quiet -- "$INSTALL_FROM"
      - uses: actions/cache/restore@v6
        id: clones
        if: env.CACHE_CLONES == 'true'
        with:
          path: ~/.cache/portfolio-gen/clones
          key: clones-${{ env.SHARD }}-of-${{ env.SHARDS }}-${{ github.run_id }}
          restore-keys: clones-${{ env.SHARD }}-of-${{ env.SHARDS }}-
      - name: Import the sources
        env:
          SOURCES_TOKEN: ${{ secrets.SOURCES_TOKEN }}  # Optional: reads private repositories.
          GITHUB_TOKEN: ${{ github.token }}  # Lists the repositories of an `owner`.
        run: |
          if [ -n "${SOURCES_TOKEN:-}" ]; then
            export GIT_CONFIG_COUNT=1 GIT_CONFIG_VALUE_0="$GITHUB_SERVER_URL/"
            export GIT_CONFIG_KEY_0="url.https://oauth2:$SOURCES_TOKEN@${GITHUB_SERVER_URL#*://}/.insteadOf"
          fi
          failed=0
          portfolio-gen import --profiles "$PROFILES" --shard "$SHARD/$SHARDS" || failed=$?
          # Only changes are handed on, so one shard's old copies never replace another's new ones.
          mkdir -p "$CHANGES"
          git --literal-pathspecs add --all --force -- "$PROFILES"
          git diff --cached --binary --no-renames > "$CHANGES/$SHARD.patch"
          exit "$failed"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: changes-${{ env.SHARD }}
          path: ${{ env.CHANGES }}
          overwrite: true
          retention-days: 1
      - uses: actions/cache/save@v6
        if: ${{ !cancelled() && steps.clones.outcome == 'success' }}
        with:
          path: ~/.cache/portfolio-gen/clones
          key: ${{ steps.clones.outputs.cache-primary-key }}

  # A source that fails turns the run red. It keeps its last records, and the site still deploys.
  build:
    needs: import
    if: ${{ !cancelled() && needs.import.result != 'skipped' }}
    runs-on: ubuntu-latest
    permissions:
      contents: write
      issues: read
      pages: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.13"
      - name: Install portfolio-gen
        run: |
          if [ -z "$INSTALL_FROM" ]; then
            echo "error: set INSTALL_FROM in the workflow, or delete the file and run" \
              "portfolio-gen init --install-from git+https://HOST/PATH@COMMIT" >&2
            exit 1
          fi
          python -m pip install --quiet -- "$INSTALL_FROM"
      - uses: actions/download-artifact@v8
        with:
          pattern: changes-*
          path: ${{ env.CHANGES }}
          merge-multiple: true
      - name: Collect the imported records
        run: |
          for patch in "$CHANGES"/*.patch; do
            [ ! -s "$patch" ] || git apply --whitespace=nowarn "$patch" ||
              echo "::warning::$patch is left out: two shards changed one repository. List it once."
          done
      # Without this, sync reads all of a private source each time.
      - uses: actions/cache@v6
        if: github.event.repository.private
        with:
          path: ~/.cache/portfolio-gen/synced
          key: synced-${{ github.run_id }}
          restore-keys: synced-
      - name: Read pull requests, reviews and issues
        env:
          SOURCES_TOKEN: ${{ secrets.SOURCES_TOKEN }}
          GITHUB_TOKEN: ${{ secrets.SOURCES_TOKEN || github.token }}
        run: |
          # In a subshell, so that the token is not used to push.
          [ ! -d "$PROFILES/imported" ] || (
            if [ -n "${SOURCES_TOKEN:-}" ]; then
              export GIT_CONFIG_COUNT=1 GIT_CONFIG_VALUE_0="$GITHUB_SERVER_URL/"
              export GIT_CONFIG_KEY_0="url.https://oauth2:$SOURCES_TOKEN@${GITHUB_SERVER_URL#*://}/.insteadOf"
            fi
            timeout --signal INT --kill-after 5m 40m portfolio-gen sync --profiles "$PROFILES"
          ) || echo "::warning::sync did not finish. The earlier records stay, and the next run goes on."
      - uses: actions/configure-pages@v6
        id: pages
      - name: Build the site
        env:
          BASE_URL: ${{ steps.pages.outputs.base_url }}
        run: |
          set -- --profiles "$PROFILES" --output site --base-url "$BASE_URL"
          if [ -d "$TEMPLATES" ]; then set -- "$@" --templates "$TEMPLATES"; fi
          portfolio-gen build "$@"
      - name: Keep the refreshed records
        run: |
          git --literal-pathspecs add --all -- "$PROFILES"
          if ! git diff --cached --quiet; then
            git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
              commit --quiet --message "Refresh the imported records"
            git push --quiet origin "HEAD:refs/heads/$GITHUB_REF_NAME" ||
              echo "::warning::The records were not pushed: the branch has moved, or the job may not push."
          fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site

  deploy:
    needs: build
    if: ${{ !cancelled() && needs.build.result == 'success' }}
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: deployment
