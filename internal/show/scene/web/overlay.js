// Lets the reader turn and move a piece over a base.
(() => {
  "use strict";
  /** @typedef {{rows: number, cols: number, at: (row: number, col: number) => number}} Grid */
  /** @param {string} id @returns {HTMLElement} */
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("overlay-data").textContent);
  const board = byId("board"), view = data.window, NOTHING = 2;
  const looks = [...byId("looks").children].map((svg) => svg.innerHTML);

  /** @param {{rows: number, cols: number, bits: string}} packed @returns {Grid} */
  function unpack({ rows, cols, bits }) {
    const bytes = Uint8Array.from(atob(bits), (byte) => byte.charCodeAt(0));
    const at = (r, c) => (r < 0 || c < 0 || r >= rows || c >= cols ? NOTHING : (bytes[(r * cols + c) >> 3] >> ((r * cols + c) & 7)) & 1);
    return { rows, cols, at };
  }

  const base = unpack(data.base);
  /** @type {Grid[]} */
  const pieces = [unpack(data.piece)];
  for (let i = 0; i < 3; i++) {
    const last = pieces[i];
    pieces.push({ rows: last.cols, cols: last.rows, at: (r, c) => last.at(last.rows - 1 - c, r) });
  }
  let [turn, row, col] = data.start;

  /** @param {number} newTurn @param {number} newRow @param {number} newCol */
  function put(newTurn, newRow, newCol) {
    const piece = pieces[(turn = newTurn % 4)];
    row = Math.max(-piece.rows, Math.min(newRow, base.rows));
    col = Math.max(-piece.cols, Math.min(newCol, base.cols));

    const counters = document.querySelectorAll("#status .count"), counts = Array(counters.length).fill(0);
    for (let r = 0; r < base.rows; r++)
      for (let c = 0; c < base.cols; c++) {
        const fault = data.faults[base.at(r, c)][piece.at(r - row, c - col)];
        if (fault >= 0) counts[fault]++;
      }
    counters.forEach((counter, i) => (counter.textContent = String(counts[i])));
    byId("angle").textContent = `${90 * turn}°`;
    byId("place").textContent = `${row}, ${col}`;
    byId("solved").hidden = counts.some((count) => count > 0);

    let cells = "";
    for (let r = view.row; r < view.row + view.height; r++)
      for (let c = view.col; c < view.col + view.width; c++)
        cells += `<g transform="translate(${(c - view.col) * data.pitch} ${(r - view.row) * data.pitch})">${looks[3 * base.at(r, c) + piece.at(r - row, c - col)]}</g>`;
    const [x, y, width, height] = [col - view.col, row - view.row, piece.cols, piece.rows].map((n) => n * data.pitch);
    board.innerHTML = `${cells}<rect x="${x + 1}" y="${y + 1}" width="${width - 1}" height="${height - 1}" fill="none" stroke="currentColor" stroke-width="2"/>`;
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    left: () => put(turn, row, col - 1),
    right: () => put(turn, row, col + 1),
    up: () => put(turn, row - 1, col),
    down: () => put(turn, row + 1, col),
    turn: () => put(turn + 1, row, col),
    reset: () => put(data.start[0], data.start[1], data.start[2]),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);

  // By their place on the keyboard, so that they work while Hangul is being typed too.
  const letters = { KeyA: "left", KeyD: "right", KeyW: "up", KeyS: "down", KeyR: "turn" };
  const arrows = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
  /** @param {KeyboardEvent} event @param {string | undefined} action */
  function press(event, action) {
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[action]();
  }
  document.addEventListener("keydown", (event) => press(event, letters[event.code]));
  board.addEventListener("keydown", (event) => press(event, arrows[event.key]));

  board.addEventListener("pointerdown", (down) => {
    const from = { row, col }, cell = board.getBoundingClientRect().width / view.width;
    board.setPointerCapture(down.pointerId);
    board.onpointermove = (move) =>
      put(turn, from.row + Math.round((move.clientY - down.clientY) / cell), from.col + Math.round((move.clientX - down.clientX) / cell));
  });
  board.addEventListener("lostpointercapture", () => (board.onpointermove = null));

  byId("overlay").hidden = false;
  actions.reset();
})();
