# Publishes the game to GitHub Pages, once it has passed its tests in Chromium. In the repository's
# settings, set Pages' source to GitHub Actions.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    # SDL and the other libraries are compiled from this release's source packages.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: cmake/packages/install.sh ca-certificates bzip2
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ./run web-test
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build-web/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
