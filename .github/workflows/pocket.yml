name: Pocket

# Publishes Pocket to GitHub Pages. In the repository's settings, set the Pages source to GitHub Actions.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run build
      # A phone takes an update by itself, so only one that plays goes out.
      - run: npx playwright test tests/e2e/pocket/offline.spec.ts
      - uses: actions/upload-pages-artifact@v3
        with:
          path: out/pocket

  publish:
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
