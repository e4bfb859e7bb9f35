// The socket handlers of a game room, for Socket.IO:  serve(new Server(httpServer))
//
// A client sends "start", "move", "undo", "endTurn", "draw" or "pass". After each change every client gets its own
// "view". A client whose action is not allowed gets "refused".

import { randomInt } from "node:crypto";
import { Game, Refusal } from "./game.mjs";
import { newBox } from "./sets.mjs";

const TURN_MILLISECONDS = 60_000;
const [FEWEST_SEATS, MOST_SEATS] = [2, 4];

function shuffledBox() {
  const box = newBox();
  return Array.from({ length: box.length }, () => box.splice(randomInt(box.length), 1)[0]);
}

// A test passes its own tiles and its own clock. No client can choose either.
export function serve(io, { tiles = shuffledBox, clock = globalThis } = {}) {
  const sockets = []; // By seat.
  let game, timedTurn, timer;

  function announce() {
    if (game.result || game.turn !== timedTurn) {
      clock.clearTimeout(timer);
      timedTurn = game.turn;
      if (!game.result) timer = clock.setTimeout(timeOut, TURN_MILLISECONDS);
    }
    const { table, turn, result } = game;
    for (const [seat, socket] of sockets.entries()) {
      socket.emit("view", { ...game.players[seat], table, turn, result, poolSize: game.pool.length });
    }
  }

  function timeOut() {
    game.timeOut();
    announce();
  }

  io.on("connection", (socket) => {
    if (game || sockets.length === MOST_SEATS) return socket.disconnect();
    const seat = sockets.push(socket) - 1;

    socket.on("start", () => {
      if (game || sockets.length < FEWEST_SEATS) return socket.emit("refused", "A game cannot start now.");
      game = new Game(sockets.length, tiles());
      announce();
    });

    for (const action of ["move", "undo", "endTurn", "draw", "pass"]) {
      socket.on(action, (...details) => {
        if (!game || game.result || game.turn !== seat) return socket.emit("refused", "It is not your turn.");
        try {
          game[action](...details);
        } catch (error) {
          if (error instanceof Refusal) return socket.emit("refused", error.message);
          throw error;
        }
        announce();
      });
    }
  });
}
