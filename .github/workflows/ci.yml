# docs/run/deploy.md says how to set up the deploy.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
    inputs:
      deploy:
        description: Deploy to AWS if the tests pass
        type: boolean
        default: false

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # Debian, because Ubuntu's Chromium and Firefox are snaps.
    container:
      image: node:22-bookworm
      options: --init --shm-size=1g
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - run: apt-get update -qq && apt-get install -qq -y python3-pip python3-venv
      - run: .ci/run

  deploy:
    if: inputs.deploy
    needs: test
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    environment: production
    concurrency: deploy
    permissions:
      contents: read
      id-token: write
    env:
      SAM_CLI_TELEMETRY: "0"
    steps:
      - uses: actions/checkout@v5
        with: {persist-credentials: false}
      - uses: actions/setup-node@v5
        with: {node-version: "22"}
      - uses: actions/setup-python@v6
        with: {python-version: "3.14"}
      - name: Install SAM and the satti command
        run: |
          python -m venv "$RUNNER_TEMP/sam"
          "$RUNNER_TEMP/sam/bin/pip" install --quiet --require-hashes -r requirements/sam.txt
          make .venv/run.stamp
      - name: Build
        run: '"$RUNNER_TEMP/sam/bin/sam" build'
      - uses: aws-actions/configure-aws-credentials@v6
        with:
          role-to-assume: ${{ vars.AWS_ROLE_ARN }}
          aws-region: ${{ vars.AWS_REGION }}
      - name: Deploy
        run: '"$RUNNER_TEMP/sam/bin/sam" deploy'
      - name: Play a round on it
        run: |
          site=$(aws cloudformation describe-stacks --stack-name satti --output text \
            --query "Stacks[0].Outputs[?OutputKey=='SiteUrl'].OutputValue")
          .venv/bin/satti check "$site"
