# Publishes the edition with no server. Once, choose "GitHub Actions" under Settings, Pages, Source.
name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    name: The edition with no server
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      # The build plays a game with what it has made, so a site that cannot play is not published.
      - run: python start.py build site -o dist/site
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/site

  publish:
    name: On GitHub Pages
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
