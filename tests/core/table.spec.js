import assert from "node:assert/strict";
import { test } from "node:test";
import { Table } from "../../frontend/core/table.js";
import { stories } from "./stories.js";

/** Gives each step with the TV's and the phone's table after it, and the TV's before. */
function* replay(steps) {
  const screens = { tv: null, phone: null };
  for (const step of steps) {
    const before = screens.tv?.snapshot();
    for (const name of ["tv", "phone"]) {
      for (const message of step[name].map((text) => JSON.parse(text))) {
        if (message.table) screens[name] = new Table(message);
        screens[name].fold(message);
      }
    }
    yield { step, before, tv: screens.tv.snapshot(), phone: screens.phone.snapshot() };
  }
}

const everyStep = stories.mischief.flatMap((steps) => [...replay(steps)]);
const cells = ({ seat, name, away, total, scores }) => ({ seat, name, away, total, scores });
const places = (table) => table.ranking().map(({ row, place }) => `${place} ${row.name}`);

test("the messages add up to the API's table, and a snapshot stays as it was", () => {
  for (const { step, tv } of everyStep) {
    const { players, turns, winners: _winners, rules, rounds, ...plain } = step.table;
    for (const [field, value] of Object.entries(plain))
      assert.equal({ ...tv, ...tv.now, ...tv.settings }[field], value, field);
    assert.deepEqual([tv.rules.name, tv.rules.rounds.length], [rules, rounds.length]);
    assert.deepEqual(tv.players.map(cells), players.map(cells));
    assert.deepEqual(tv.turns, new Map(turns.map((turn) => [turn.seat, turn])));
  }
});

test("a phone and the TV agree on its player, their place and the leaders", () => {
  for (const { tv, phone } of everyStep) {
    assert.deepEqual(phone.rows.get(2), tv.rows.get(2));
    assert.equal(phone.placeOf(phone.rows.get(2)), tv.placeOf(tv.rows.get(2)));
    assert.equal(phone.standings.count, tv.ranking().length);
    const leaders = phone.standings.leaders.map(({ place, name }) => `${place} ${name}`);
    assert.deepEqual(leaders, places(tv).slice(0, 5));
  }
});

test("a cell is offered for correction exactly when the server takes one", () => {
  const corrections = everyStep.filter(({ step: { action }, before }) => {
    if (action?.type !== "mark" || !before.rows.has(action.seat)) return false;
    return before.turns.get(action.seat)?.round !== action.round;
  });
  const verdicts = corrections.map(({ step: { action, reply }, before }) => {
    const taken = reply.status === 200 || reply.error === "no_change";
    assert.equal(Boolean(before.rows.get(action.seat).correctable?.includes(action.round)), taken);
    return taken;
  });
  assert.equal(new Set(verdicts).size, 2);
});

test("someone out of a playoff is third everywhere, and the result outlasts its winner", () => {
  const [tied, out, won, removed] = replay(stories.playoff);
  assert.deepEqual(places(tied.tv), ["1 Ana", "1 Ben", "1 Cleo"]);
  assert.deepEqual(places(out.tv), ["1 Ana", "1 Cleo", "3 Ben"]);
  assert.equal(out.phone.placeOf(out.phone.rows.get(2)), 3);
  assert.equal(out.phone.rows.get(2).contender, undefined);
  assert.deepEqual(places(won.tv), ["1 Ana", "2 Ben", "2 Cleo"]);
  assert.deepEqual(places(removed.tv), places(won.tv));
  assert.equal(removed.phone.result.winners.players[0].name, "Ana");
});

test("the countdown runs for whoever has the dice, and the chances come unasked", () => {
  const [start, thrown] = replay(stories.twoTaps);
  assert.ok(start.tv.secondsLeft(1) > 3500);
  assert.equal(start.tv.secondsLeft(2), null);
  assert.equal(thrown.tv.secondsLeft(1), null);
  assert.ok(thrown.phone.secondsLeft(2) > 3500);
  assert.ok(start.phone.chanceOf(2) > 1 / 3);
});

test("a chance is not shown beside a score that it does not know of", () => {
  const first = JSON.parse(stories.twoTaps[0].tv[0]);
  const table = new Table(first);
  table.fold(first);
  table.fold({ version: first.version + 1, seats: { 1: { total: 2 } } });
  assert.equal(table.chanceOf(1), null);
  assert.equal(table.chanceOf(2), first.chances[2]);
});
