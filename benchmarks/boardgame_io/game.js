// Chicago for boardgame.io: clockwise, with the score sheet and the last throw as its state.
// The sheet is keyed by player, since patches to an array of arrays cost it many times as much.

const ROUNDS = 11;

const total = (scores) => scores.reduce((sum, points) => sum + points, 0);

function throwDice({ G, playerID, random }) {
  const scores = G.scores[playerID];
  const target = scores.length + 2;
  G.dice = random.D6(2);
  scores.push(total(G.dice) === target ? target : 0);
}

function winnersAtTheEnd({ G, ctx }) {
  if (G.scores[ctx.numPlayers - 1].length < ROUNDS) return undefined;
  const best = Math.max(...Object.values(G.scores).map(total));
  return { winners: ctx.playOrder.filter((player) => total(G.scores[player]) === best) };
}

exports.Chicago = {
  name: "chicago",
  setup: ({ ctx }) => ({ scores: Object.fromEntries(ctx.playOrder.map((player) => [player, []])), dice: [] }),
  moves: { throwDice: { move: throwDice, client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: winnersAtTheEnd,
  disableUndo: true,
};
