// Builds the scripts and styles that pages load. The result is committed, so players need no Node.js.
//
//   node frontend/build.js           builds once
//   node frontend/build.js --watch   builds again after every change
//   node frontend/build.js --check   fails if what is committed is not what the sources give

import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import * as esbuild from "esbuild";

const BUILT = resolve("src/chicago_dice/web/built");

const PHONES = ["chrome88", "firefox98", "safari15.4"];

/**
 * The files that templates name, by the oldest browsers that must be able to read them. The styles
 * that a script imports come out beside it, under its name.
 * @type {esbuild.BuildOptions[]}
 */
const GROUPS = [
  { target: ["es5"], entryPoints: ["ui/too-old.js"] },
  {
    // A TV from 2020 loads these.
    target: ["chrome68"],
    entryPoints: [
      "alone/alone.css",
      "alone/main.js",
      "fonts/LICENSE.txt",
      "home/all.css",
      "home/home.js",
      "icon.svg",
      "tv/main.js",
      "ui/all.css",
      "ui/languages.js",
    ],
  },
  {
    // main.js fetches table.js, which may fetch extras.js. What they share goes into chunks.
    target: PHONES,
    entryPoints: ["play/main.js"],
    format: "esm",
    splitting: true,
    chunkNames: "play/[name]-[hash]",
  },
  {
    target: PHONES,
    entryPoints: [
      "charts.css",
      "dice/roller.css",
      "dice/roller.js",
      "features/evening/page.css",
      "features/evening/page.js",
      "features/lesson/page.css",
      "features/lesson/plan.css",
      "features/lesson/plan.js",
      "findings/fair.css",
      "findings/follow.js",
      "findings/frame.css",
      "odds/odds.css",
      "odds/simulation.js",
      "roster/roster.css",
      "rules/rules.css",
      "sheet/main.js",
      "sheet/page.css",
      "sheet/paper.css",
    ],
  },
];

/** @type {esbuild.BuildOptions} */
const OPTIONS = {
  absWorkingDir: resolve("frontend"),
  outbase: ".",
  outdir: BUILT,
  assetNames: "[dir]/[name]",
  loader: { ".svg": "copy", ".txt": "copy", ".woff2": "file" },
  bundle: true,
  minify: true,
  charset: "utf8",
  logLevel: "warning",
};

/** The content of every file that the sources give, by its path. */
async function build() {
  const results = await Promise.all(
    GROUPS.map((group) => esbuild.build({ ...OPTIONS, ...group, write: false })),
  );
  // An entry point's styles include those of the scripts that it fetches later.
  const isRepeated = (/** @type {string} */ path) => /-[A-Z0-9]{8}\.css$/.test(path);
  const files = results.flatMap((each) => each.outputFiles).filter(({ path }) => !isRepeated(path));
  return new Map(files.map((file) => [file.path, Buffer.from(file.contents)]));
}

/** The paths that are missing, left over or different. @param {Map<string, Buffer>} wanted */
function stalePaths(wanted) {
  mkdirSync(BUILT, { recursive: true });
  const found = readdirSync(BUILT, { recursive: true, encoding: "utf8" })
    .map((name) => join(BUILT, name))
    .filter((path) => statSync(path).isFile());
  const isFresh = (/** @type {string} */ path) =>
    found.includes(path) && wanted.get(path)?.equals(readFileSync(path));
  return [...new Set([...found, ...wanted.keys()])].filter((path) => !isFresh(path));
}

const wanted = await build();
for (const path of stalePaths(wanted)) {
  const content = wanted.get(path);
  if (process.argv.includes("--check")) {
    console.error(`${relative(".", path)} is out of date. Run \`npm run build\`.`);
    process.exitCode = 1;
  } else if (content) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } else {
    rmSync(path);
  }
}

if (process.argv.includes("--watch")) {
  for (const group of GROUPS) {
    const context = await esbuild.context({ ...OPTIONS, ...group, logLevel: "info" });
    await context.watch();
  }
}
