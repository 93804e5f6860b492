// Prints the median time that an npm package takes to parse and roll an expression, once it is warm.
// Usage: node dice_peers.cjs PACKAGE EXPR

const [name, expr] = process.argv.slice(2);
const peer = require(name);

/** @type {(text: string) => number} */
const roll = name === "droll" ? (text) => peer.roll(text).total : (text) => new peer.DiceRoll(text).total;

/** @type {number[]} */
const nanoseconds = [];
let sum = 0;
for (let calls = 1; nanoseconds.length < 15; ) {
  const start = performance.now();
  for (let i = 0; i < calls; i++) sum += roll(expr);
  const took = performance.now() - start;
  if (took < 50) calls *= 2;
  else nanoseconds.push((took * 1e6) / calls);
}
if (!(sum > 0)) throw new Error(`${name} did not roll ${expr}`);
console.log(`${Math.round(nanoseconds.sort((a, b) => a - b)[7])}ns`);
