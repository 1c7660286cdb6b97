// Lets the reader turn and move a piece over a base.
(() => {
  "use strict";
  /** @typedef {{rows: number, cols: number, at: (row: number, col: number) => number}} Grid */
  /** @param {string} id @returns {HTMLElement} */
  const byId = (id) => document.getElementById(id);
  const data = JSON.parse(byId("overlay-data").textContent);
  const section = byId("overlay"), board = byId("board"), handle = byId("handle"), NOTHING = 2;
  const view = { ...data.window };
  const tiles = [...byId("tiles").children].map((svg) => svg.innerHTML);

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
  let { turn, row, col } = data.start;

  /** @param {number} value @param {number} low @param {number} high */
  const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

  /**
   * Moves the view as little as it can to show as much of the piece as it can.
   * @param {Grid} piece
   */
  function follow(piece) {
    const { bounds } = data;
    const [farRow, farCol] = [row + piece.rows - view.height, col + piece.cols - view.width];
    view.row = clamp(view.row, Math.min(row, farRow), Math.max(row, farRow));
    view.col = clamp(view.col, Math.min(col, farCol), Math.max(col, farCol));
    view.row = clamp(view.row, bounds.row, bounds.row + bounds.height - view.height);
    view.col = clamp(view.col, bounds.col, bounds.col + bounds.width - view.width);
  }

  /** @param {number} newTurn @param {number} newRow @param {number} newCol */
  function put(newTurn, newRow, newCol) {
    const piece = pieces[(turn = newTurn % 4)];
    row = clamp(newRow, -piece.rows, base.rows);
    col = clamp(newCol, -piece.cols, base.cols);
    follow(piece);
    tell(piece);
    draw(piece);
  }

  /** @param {{turn: number, row: number, col: number}} pose */
  function jump(pose) {
    Object.assign(view, data.window);
    put(pose.turn, pose.row, pose.col);
  }

  /** @param {Grid} piece */
  function tell(piece) {
    const counters = document.querySelectorAll("#status .count"), counts = Array(counters.length).fill(0);
    for (let r = 0; r < base.rows; r++)
      for (let c = 0; c < base.cols; c++) {
        const fault = data.faults[base.at(r, c)][piece.at(r - row, c - col)];
        if (fault >= 0) counts[fault]++;
      }
    counters.forEach((counter, i) => (counter.textContent = String(counts[i])));
    byId("angle").textContent = `${90 * turn}°`;
    byId("place").textContent = `${row}, ${col}`;
    const overlaps = -piece.rows < row && row < base.rows && -piece.cols < col && col < base.cols;
    const allowed = overlaps || !data.mustOverlap;
    byId("apart").hidden = allowed;
    byId("solved").hidden = !allowed || counts.some((count) => count > 0);
    byId("rows")?.replaceChildren(`${view.row} … ${view.row + view.height - 1}`);
    byId("cols")?.replaceChildren(`${view.col} … ${view.col + view.width - 1}`);
  }

  /** @param {Grid} piece */
  function draw(piece) {
    let cells = "";
    for (let r = view.row; r < view.row + view.height; r++)
      for (let c = view.col; c < view.col + view.width; c++)
        cells += `<g transform="translate(${(c - view.col) * data.pitch} ${(r - view.row) * data.pitch})">${tiles[3 * base.at(r, c) + piece.at(r - row, c - col)]}</g>`;
    board.innerHTML = cells;
    // The handle outlines as much of the piece as is in view.
    const top = (row - view.row) / view.height, bottom = 1 - top - piece.rows / view.height;
    const left = (col - view.col) / view.width, right = 1 - left - piece.cols / view.width;
    const gaps = [top, right, bottom, left];
    handle.style.inset = gaps.map((gap) => `${100 * Math.max(gap, 0)}%`).join(" ");
    handle.style.borderStyle = gaps.map((gap) => (gap < -1e-9 ? "dotted" : "solid")).join(" ");
  }

  /** @type {Record<string, () => void>} */
  const actions = {
    left: () => put(turn, row, col - 1),
    right: () => put(turn, row, col + 1),
    up: () => put(turn, row - 1, col),
    down: () => put(turn, row + 1, col),
    turn: () => put(turn + 1, row, col),
    reset: () => jump(data.start),
    best: () => jump(data.best),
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
    // The letters work anywhere on the page, also where the board is out of sight.
    byId("status").scrollIntoView({ block: "nearest" });
    handle.scrollIntoView({ block: "nearest" });
  }
  document.addEventListener("keydown", (event) => press(event, letters[event.code]));
  section.addEventListener("keydown", (event) => press(event, arrows[event.key]));

  // Only the handle takes drags. Elsewhere a finger scrolls and zooms the page.
  handle.addEventListener("pointerdown", (down) => {
    if (!down.isPrimary || down.button !== 0) return;
    const from = { row, col }, cell = board.getBoundingClientRect().width / view.width;
    handle.setPointerCapture(down.pointerId);
    handle.onpointercancel = () => put(turn, from.row, from.col); // the touch was the start of a pinch
    handle.onpointermove = (move) => {
      if (!move.isPrimary) return;
      put(turn, from.row + Math.round((move.clientY - down.clientY) / cell), from.col + Math.round((move.clientX - down.clientX) / cell));
    };
  });
  handle.addEventListener("lostpointercapture", () => (handle.onpointermove = null));

  section.hidden = false;
  actions.reset();
})();
