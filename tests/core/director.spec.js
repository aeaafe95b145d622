import assert from "node:assert/strict";
import { test } from "node:test";
import { Table } from "../../frontend/core/table.js";
import { FLIGHT_MS, landsAfterMs } from "../../frontend/features/show/build-ups.js";
import { Director } from "../../frontend/tv/director.js";
import { stories } from "./stories.js";

/** A TV on a clock of the test's own, which notes each shot and each landing with its time. */
function watch({ mock }) {
  mock.timers.enable({ apis: ["setTimeout", "Date"] });
  mock.method(performance, "now", () => Date.now());
  const tv = { shots: [], landings: [], openings: [], table: null };
  const noteIn = (list) => (shot) => list.push({ ...shot, at: Date.now() });
  const director = new Director({
    draw: noteIn(tv.shots),
    roll: (_shot, ms) => new Promise((resolve) => setTimeout(resolve, ms)),
    land: noteIn(tv.landings),
    open: noteIn(tv.openings),
  });
  tv.stop = () => director.stop();
  tv.hear = (...texts) => {
    for (const message of texts.map((text) => JSON.parse(text))) {
      if (message.table) tv.table = new Table(message);
      director.take(tv.table, tv.table.fold(message));
    }
  };
  tv.wait = async (ms) => {
    for (let passed = 0; passed < ms; passed += 50) {
      mock.timers.tick(50);
      await new Promise(setImmediate);
    }
  };
  return tv;
}

const [arrival, ...throws] = stories.wholeGame;
const totals = (table) => table.players.map((row) => row.total);

test("at an easy pace every throw lands by itself, and its score shows only then", async (t) => {
  const tv = watch(t);
  tv.hear(...arrival.tv);
  await tv.wait(5000);
  for (const step of throws) {
    const [before, heardAt] = [totals(tv.table), Date.now()];
    tv.hear(...step.tv);
    await tv.wait(11000);
    const { spotlight, at, table } = tv.landings.at(-1);
    assert.equal(spotlight.play.seat, step.action.seat);
    assert.equal(at - heardAt, landsAfterMs(spotlight.play.stake?.tension ?? 0));
    assert.deepEqual(totals(table), totals(step.table));
    const inTheAir = tv.shots.filter((shot) => shot.at >= heardAt && shot.at < at);
    assert.ok(inTheAir.length);
    for (const shot of inTheAir) assert.deepEqual(totals(shot.table), before);
  }
  assert.ok(tv.landings.some(({ spotlight }) => spotlight.play.hit));
  assert.ok(tv.landings.some(({ spotlight }) => spotlight.play.stake?.tension));
  const opened = tv.openings.map(({ round }) => round);
  assert.deepEqual(opened, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]);
});

test("a TV that falls behind skips ahead, and ends level with the table", async (t) => {
  const tv = watch(t);
  for (const step of [arrival, ...throws]) tv.hear(...step.tv);
  await tv.wait(10000);
  assert.equal(tv.landings.length, 1);
  const { table, phase } = tv.shots.at(-1);
  assert.deepEqual([table.status, phase], ["finished", "waiting"]);
  assert.deepEqual(totals(table), totals(throws.at(-1).table));
});

test("dice in the air never land after a reconnection, or once the table is gone", async (t) => {
  const tv = watch(t);
  tv.hear(throws[3].greeting, ...throws[4].tv);
  await tv.wait(FLIGHT_MS / 2);
  assert.equal(tv.shots.at(-1).phase, "rolling");
  tv.hear(throws[9].greeting);
  assert.equal(tv.shots.at(-1).table.version, throws[9].table.version);
  tv.hear(...throws[10].tv);
  tv.stop();
  await tv.wait(10000);
  assert.deepEqual(tv.landings, []);
});

test("a round of real dice that is entered at once lands as a whole", async (t) => {
  const tv = watch(t);
  const [start, tally] = stories.tally;
  tv.hear(...start.tv);
  await tv.wait(5000);
  tv.hear(...tally.tv);
  await tv.wait(100);
  const landed = tv.landings.map(({ round, tallied, spotlight }) => [round, tallied, spotlight]);
  assert.deepEqual(landed, [[1, true, null]]);
});
