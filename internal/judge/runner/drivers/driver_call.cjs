// The part of driver.cjs that needs no Node, so that a browser can use it too.
"use strict";

// The judge runs in the root folder, so dev/stdin works there too.
/** @param {unknown} path @returns {boolean} */
const isStdin = (path) => path === 0 || /^(\.?\/)?dev\/stdin$/.test(String(path));

/** @param {string} functionName @returns {string} Code that follows a solution's own, and returns its function. */
function returnEntry(functionName) {
  const method = `typeof Solution === "function" && Solution.prototype?.${functionName} ? (...grids) => new Solution().${functionName}(...grids)`;
  const found = `typeof ${functionName} === "function" ? ${functionName} : ${method} : module.exports.${functionName} ?? module.exports`;
  return `\n;return ${found}`;
}

/** @param {string} request @param {boolean} characters @returns {(string | number)[][][]} */
function parseGrids(request, characters) {
  /** @type {(digit: string) => string | number} */
  const cell = characters ? String : Number;
  return request.split(" ").map((grid) => grid.split("/").map((row) => Array.from(row, cell)));
}

/** @param {unknown} value @param {(value: unknown) => string} inspect @returns {string} */
function spell(value, inspect) {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint" || Number.isInteger(value)) return String(BigInt(/** @type {bigint | number} */ (value)));
  return inspect(value).replace(/\s+/g, " ").slice(0, 200);
}

module.exports = { isStdin, parseGrids, returnEntry, spell };
