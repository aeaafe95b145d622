// node server.js states|patches PORT: serves the game on loopback, from the in-memory store.

const { Server } = require("boardgame.io/server");
const { Chicago } = require("./game.js");

const [updates, port] = process.argv.slice(2);
const host = "127.0.0.1";

const server = Server({
  games: [{ ...Chicago, deltaState: updates === "patches" }],
  origins: [`http://${host}:${port}`],
});
// `port` goes to Node's `listen` as it is, which is the only way to name a host.
server.run({ port: { host, port: Number(port) } });
