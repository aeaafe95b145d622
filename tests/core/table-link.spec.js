import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { platform } from "../../frontend/core/platform.js";
import { TableLink } from "../../frontend/core/table-link.js";
import { stories } from "./stories.js";

const [start, thrown, again, refused] = stories.twoTaps;
const NOTHING = { answer: null, refusal: null };
let link, sockets, sources, states, ends, doubt;

class Socket {
  readyState = 0;
  sent = [];

  constructor(url) {
    this.url = url;
    sockets.push(this);
  }

  send(text) {
    assert.equal(this.readyState, 1);
    this.sent.push(text);
  }

  close() {
    assert.notEqual(this.readyState, 0, "closed while connecting");
    this.readyState = 3;
  }

  open(...texts) {
    this.readyState = 1;
    this.onopen();
    this.hear(...texts);
    return this;
  }

  hear(...texts) {
    for (const data of texts) this.onmessage({ data });
  }

  reply({ reply }) {
    this.hear(JSON.stringify({ id: this.actions.at(-1).id, ...reply }));
  }

  async drop(code = 1006, reason = "") {
    this.readyState = 3;
    await this.onclose({ code, reason });
  }

  get actions() {
    return this.sent.filter((text) => text !== "?").map((text) => JSON.parse(text));
  }
}

class Events extends EventTarget {
  isClosed = false;

  constructor() {
    super();
    sources.push(this);
  }

  close() {
    this.isClosed = true;
  }

  hear(data, type = "message") {
    this.dispatchEvent(new MessageEvent(type, { data }));
    return this;
  }
}

/** Lets the socket hang until a stream has taken its place. Gives the POSTs, each with `answer`. */
function fallBack(step) {
  const posts = [];
  platform.fetch = (_url, { body }) =>
    new Promise((answer, fail) => posts.push({ action: JSON.parse(body), answer, fail }));
  pass(5000);
  sources.at(-1).hear(step.greeting);
  return posts;
}

const settle = () => new Promise(setImmediate);

/** In steps, since one timer sets the next. */
function pass(ms) {
  for (let passed = 0; passed < ms; passed += 100) mock.timers.tick(100);
}

/** Loses the socket, and greets the next one with the table after `step`. */
async function reconnect(step) {
  await sockets.at(-1).drop();
  pass(400);
  return sockets.at(-1).open(step.greeting);
}

const isSettled = (promise) =>
  Promise.race([promise.then(() => true), Promise.resolve().then(() => false)]);

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  [sockets, sources, states, ends] = [[], [], [], []];
  platform.openEvents = () => new Events();
  platform.build = "one";
  platform.openSocket = (url) => new Socket(url);
  platform.onDoubt = (listener) => {
    doubt = listener;
    return () => {};
  };
  link = new TableLink("BCDFG", {
    token: "the host's",
    onChange() {},
    onState: (state) => states.push(state),
    onEnd: (reason) => ends.push(reason),
  });
});

afterEach(() => {
  link.stop();
  // A socket that opens makes the page forget that it has needed a stream.
  sockets.find((socket) => socket.readyState === 0)?.open();
  mock.timers.reset();
});

test("a socket that hangs is reported within 3 s, then with advice, and is never closed", () => {
  pass(3000);
  assert.deepEqual(states, ["connecting"]);
  pass(120000);
  doubt();
  assert.deepEqual(states, ["connecting", "stuck"]);
  assert.equal(sockets.length, 3);
  sockets[1].open(start.greeting);
  sockets[0].open();
  assert.equal(states.at(-1), "live");
  link.stop();
  assert.deepEqual(
    sockets.map((socket) => socket.readyState),
    [3, 3, 0],
  );
  assert.equal(sockets[2].open().readyState, 3);
});

test("a socket that dies in silence is noticed and replaced", () => {
  const first = sockets[0].open(start.greeting);
  pass(8000);
  first.hear(JSON.stringify({ version: link.table.version }));
  pass(11000);
  assert.deepEqual([states, first.sent], [["live"], ["?", "?"]]);
  pass(1500);
  sockets[1].open(thrown.greeting);
  assert.deepEqual(states, ["live", "offline", "live"]);
  assert.equal(link.table.version, thrown.table.version);
});

test("an action is done once the table shows it", async () => {
  const socket = sockets[0].open(start.greeting);
  const outcome = link.act(thrown.action);
  const action = { game: 1, ...thrown.action };
  assert.deepEqual(socket.actions, [{ id: 1, token: "the host's", action }]);
  socket.reply(thrown);
  assert.equal(await isSettled(outcome), false);
  socket.hear(...thrown.tv);
  assert.deepEqual((await outcome).answer.dice, [4, 1]);
});

test("a refusal is passed on with its parameters, unless it only means being overtaken", async () => {
  const socket = sockets[0].open(thrown.greeting);
  const late = link.act(again.action);
  socket.reply(again);
  assert.deepEqual(await late, NOTHING);
  const add = link.act(refused.action);
  socket.reply(refused);
  const { refusal } = await add;
  assert.deepEqual([refusal.error, refusal.params], ["name_taken", { name: "Ana" }]);
});

test("a throw whose answer was lost shows its result and no failure", async () => {
  sockets[0].open(start.greeting);
  const outcome = link.act(thrown.action);
  (await reconnect(thrown)).reply(again);
  assert.deepEqual(await outcome, NOTHING);
  assert.equal(link.table.rows.get(1).scores[0], 0);
});

test("an action that never arrived is sent again", async () => {
  sockets[0].open(start.greeting);
  link.act({ type: "add" });
  assert.deepEqual((await reconnect(start)).actions, sockets[0].actions);
});

test("an action that could count twice is not sent again once the table has moved", async () => {
  sockets[0].open(start.greeting);
  const outcome = link.act({ type: "add" });
  assert.deepEqual((await reconnect(thrown)).actions, []);
  assert.deepEqual(await outcome, NOTHING);
});

test("an action that could not be sent fails, and is not sent later", async () => {
  await sockets[0].open(start.greeting).drop();
  const outcome = link.act(thrown.action);
  pass(3000);
  assert.equal((await outcome).refusal.error, "unreachable");
  assert.deepEqual(sockets.at(-1).open(start.greeting).actions, []);
});

test("an action waits for the feed of a seat just taken", () => {
  sockets[0].open(start.greeting);
  link.follow({ seats: [2], token: "Ben's" });
  link.act({ type: "leave", seat: 2 });
  assert.match(sockets[1].url, /live\?lang=en&build=one&seat=2$/);
  assert.equal(sockets[1].open(start.phone[0]).actions[0].token, "Ben's");
});

test("a page reloads for another build, but not again and again", async () => {
  platform.reload = mock.fn();
  platform.age = () => 100;
  await sockets[0].open().drop(4426, "other_build");
  assert.equal(platform.reload.mock.callCount(), 0);
  pass(400);
  platform.age = () => 60000;
  await sockets[1].open().drop(4426, "other_build");
  assert.equal(platform.reload.mock.callCount(), 1);
});

test("an idle table is woken with the token, and a deleted one ends the link", async () => {
  platform.fetch = mock.fn(async () => Response.json({ host: true, seat: null }));
  await sockets[0].open().drop(4401, "table_closed");
  const [url, { headers }] = platform.fetch.mock.calls[0].arguments;
  assert.deepEqual([url.endsWith("/BCDFG/me"), headers.Authorization], [true, "Bearer the host's"]);
  pass(400);
  await sockets[1].open(start.greeting).drop(4404, "no_such_table");
  pass(60000);
  assert.deepEqual([ends, sockets.length], [["no_such_table"], 2]);
});

test("a tap that is repeated while there is no connection is sent once", async () => {
  await sockets.at(-1).drop();
  link.act({ type: "add", bot: "casual" });
  assert.deepEqual(await link.act({ type: "add", bot: "casual" }), NOTHING);
  pass(400);
  assert.equal(sockets.at(-1).open(start.greeting).actions.length, 1);
});

test("a stream is tried only after 5 s with no socket, and from then on at once", () => {
  pass(4900);
  assert.equal(sources.length, 0);
  pass(100);
  sources[0].hear(start.greeting);
  assert.equal(states.at(-1), "live");
  link.follow({ seats: [2] });
  pass(100);
  assert.deepEqual(
    sources.map((source) => source.isClosed),
    [true, false],
  );
});

test("beside a stream, actions are posted in turn, and a lost answer makes none count twice", async () => {
  const posts = fallBack(start);
  const outcomes = [link.act({ type: "add" }), link.act(thrown.action)];
  await settle();
  assert.equal(posts.length, 1);
  posts[0].fail(new TypeError("The network is gone."));
  await settle();
  pass(400);
  sources[1].hear(thrown.greeting);
  await settle();
  posts[1].answer(Response.json(again.reply, { status: again.reply.status }));
  assert.deepEqual(await Promise.all(outcomes), [NOTHING, NOTHING]);
  assert.deepEqual(
    posts.map(({ action }) => action.type),
    ["add", "throw"],
  );
});

test("a stream that dies in silence is noticed, although actions are still answered", async () => {
  const posts = fallBack(start);
  link.act(thrown.action);
  await settle();
  posts[0].answer(Response.json(thrown.reply));
  await settle();
  pass(4500);
  assert.deepEqual([states.at(-1), sources[0].isClosed, sources.length], ["offline", true, 2]);
});

test("a stream's refusal ends the link as a socket's does", async () => {
  pass(5000);
  sources[0].hear(JSON.stringify({ code: 4404, reason: "no_such_table" }), "close");
  await settle();
  pass(60000);
  assert.deepEqual([ends, sources.length], [["no_such_table"], 1]);
});

test("a socket that opens late takes over from the stream", () => {
  fallBack(start);
  sockets[0].open(start.greeting);
  link.act({ type: "add" });
  assert.deepEqual([sources[0].isClosed, sockets[0].actions.length], [true, 1]);
});
