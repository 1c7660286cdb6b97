
/** @param {number} point @param {string} detail */
function gridlock_tell(point, detail = "") {
  const seen = (gridlock_tell.seen ??= new Set());
  if (!seen.has(point)) process.stderr.write(`\n<@${point} ${gridlock_tell.last ?? 0} ${detail}>\n`);
  seen.add(point);
}

/** @param {number} point @returns {boolean} */
function gridlock_at(point) {
  gridlock_tell.last = point;
  gridlock_tell(point);
  return false;
}

/** @param {number} point @param {unknown} items @param {unknown} index @returns {unknown} */
function gridlock_index(point, items, index) {
  const isList = Array.isArray(items) || ArrayBuffer.isView(items) || typeof items === "string";
  if (isList && Number.isInteger(index) && (index < 0 || index >= items.length)) gridlock_tell(point, `${index} ${items.length}`);
  return index;
}

/** @param {number} point @param {unknown} value @returns {unknown} */
function gridlock_store(point, value) {
  if (Number.isNaN(value) || (Number.isInteger(value) && !Number.isSafeInteger(value))) gridlock_tell(point, String(value));
  return value;
}
