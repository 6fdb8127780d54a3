name: Games

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read
  pull-requests: write

# A run for an older commit must not post over the summary of a newer one.
concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  games:
    runs-on: ubuntu-latest
    env:
      # Variables of the repository: the address of a wheel of gridrules; or else where its source is, and the commit to build.
      GRIDRULES_WHEEL: ${{ vars.GRIDRULES_WHEEL }}
      GRIDRULES_GIT: ${{ vars.GRIDRULES_GIT }}
      GRIDRULES_REV: ${{ vars.GRIDRULES_REV }}
    steps:
      - uses: actions/checkout@v7
        with:
          path: project
          persist-credentials: false

      - name: Check out the base
        if: github.event_name == 'pull_request'
        uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: base
          persist-credentials: false

      - name: Install gridrules from a wheel
        if: env.GRIDRULES_WHEEL != ''
        run: pipx install --pip-args=--no-deps "$GRIDRULES_WHEEL"

      - id: cache
        if: env.GRIDRULES_WHEEL == ''
        uses: actions/cache@v6
        with:
          path: ~/.cargo/bin/gridrules
          key: gridrules-${{ runner.os }}-${{ env.GRIDRULES_REV }}

      - name: Build gridrules
        if: env.GRIDRULES_WHEEL == '' && steps.cache.outputs.cache-hit != 'true'
        run: cargo install --locked --git "${GRIDRULES_GIT:?}" --rev "${GRIDRULES_REV:?}" gridrules

      - name: Play the scenarios
        run: if [ -d base ]; then project/ci.sh ../base; else project/ci.sh; fi

      - name: Show the summary
        if: ${{ !cancelled() && hashFiles('project/reports/summary.md') != '' }}
        run: cat project/reports/summary.md >>"$GITHUB_STEP_SUMMARY"

      # A pull request from a fork may not write comments, so it has only the summary above.
      - name: Post the summary on the pull request
        if: >-
          !cancelled() && hashFiles('project/reports/summary.md') != ''
          && github.event.pull_request.head.repo.full_name == github.repository
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
        run: sh project/.github/post-comment.sh "$NUMBER" project/reports/summary.md

      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: reports
          path: project/reports
